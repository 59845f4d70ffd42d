<script setup lang="ts">
import { Ellipsis, Keyboard, Link, Moon, Redo2, RotateCcw, Save, Sun, Undo2 } from '@lucide/vue';
import { defaultsOf } from '../../params/spec';
import type { MenuItem } from '../../ui/menu';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import UiMenu from '../../ui/UiMenu.vue';
import { useLooksStore } from '../looks/store';
import { useStageStore } from '../stage/store';
import { KEYS } from './keys';
import { useShellStore } from './store';

const looks = useLooksStore();
const stage = useStageStore();
const shell = useShellStore();

const more: MenuItem[] = [
  { label: 'Save as a preset', icon: Save, shortcut: KEYS.save, run: () => (shell.dialog = 'save') },
  {
    label: 'Reset all controls',
    icon: RotateCcw,
    run: () => looks.restore(looks.current, defaultsOf(looks.effect.spec)),
  },
  {
    label: 'Shortcuts',
    icon: Keyboard,
    shortcut: KEYS.help,
    divided: true,
    run: () => (shell.dialog = 'shortcuts'),
  },
];
</script>

<template>
  <header>
    <div class="brand">
      <svg viewBox="0 0 20 20" width="20" height="20" fill="none" stroke="currentColor" aria-hidden="true">
        <rect x="2" y="2" width="16" height="16" rx="5.5" stroke-width="1.5" opacity="0.3" />
        <path
          d="M9 2h3.5A5.5 5.5 0 0 1 18 7.5V9M11 18H7.5A5.5 5.5 0 0 1 2 12.5V11M12.5 7.5l-5 5"
          stroke-width="1.75"
          stroke-linecap="round"
        />
      </svg>
      <span>Sheen Studio</span>
    </div>
    <div class="title">
      <h1>{{ looks.effect.guide.label }}</h1>
      <p>{{ looks.effect.guide.tagline }}</p>
    </div>
    <UiIconButton
      :icon="Undo2"
      label="Undo"
      :shortcut="KEYS.undo"
      :disabled="!looks.draft.history.past.length"
      @click="looks.draft.travel('undo')"
    />
    <UiIconButton
      :icon="Redo2"
      label="Redo"
      :shortcut="KEYS.redo"
      :disabled="!looks.draft.history.future.length"
      @click="looks.draft.travel('redo')"
    />
    <UiIconButton
      :icon="stage.theme === 'dark' ? Sun : Moon"
      :label="stage.theme === 'dark' ? 'Light theme' : 'Dark theme'"
      :shortcut="KEYS.theme"
      @click="stage.toggleTheme"
    />
    <UiMenu label="More" :items="more">
      <template #trigger="trigger"><UiIconButton v-bind="trigger" :icon="Ellipsis" label="More" /></template>
    </UiMenu>
    <UiButton
      class="share"
      :icon="Link"
      tip="A link to this exact look"
      :shortcut="KEYS.share"
      @click="shell.dialog = 'share'"
      >Share</UiButton
    >
    <UiButton
      variant="primary"
      tip="Code, pictures and video"
      :shortcut="KEYS.export"
      @click="shell.dialog = 'export'"
      >Export</UiButton
    >
  </header>
</template>

<style scoped>
header {
  display: flex;
  gap: 2px;
  align-items: center;
  height: 48px;
  padding-right: 12px;
  border-bottom: 1px solid var(--line);
}
.brand {
  display: flex;
  flex: none;
  gap: 8px;
  align-items: center;
  width: var(--list-width);
  padding-left: 14px;
  font-weight: 600;
  letter-spacing: -0.01em;
}
.title {
  display: flex;
  flex: 1;
  gap: 8px;
  min-width: 0;
  padding-left: 14px;
  white-space: nowrap;
}
h1,
p {
  margin: 0;
  font: inherit;
}
h1 {
  font-weight: 500;
}
p {
  overflow: hidden;
  color: var(--ink-faint);
  text-overflow: ellipsis;
}
.share {
  margin-inline: 6px;
}
@media (max-width: 1020px) {
  .brand {
    width: auto;
  }
}
@media (max-width: 760px) {
  .brand span {
    display: none;
  }
  .title {
    padding: 0;
    overflow: hidden;
    clip-path: inset(50%);
  }
}
</style>
