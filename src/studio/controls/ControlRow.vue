<script setup lang="ts">
import { Lock, LockOpen, RotateCcw, Sparkle } from '@lucide/vue';
import { computed, useTemplateRef, type Component } from 'vue';
import { describeValue, unitSuffix } from '../../effects/describe';
import { effects } from '../../effects/registry';
import type { Param, Value } from '../../params/spec';
import { sameValue } from '../../params/values';
import UiIconButton from '../../ui/UiIconButton.vue';
import { useLooksStore } from '../looks/store';
import { useShellStore } from '../shell/store';
import ChoiceControl from './ChoiceControl.vue';
import ColorControl from './ColorControl.vue';
import PaletteControl from './PaletteControl.vue';
import RangeControl from './RangeControl.vue';
import TextControl from './TextControl.vue';
import ToggleControl from './ToggleControl.vue';

const CONTROLS: Partial<Record<Param['kind'], Component>> = {
  range: RangeControl,
  choice: ChoiceControl,
  toggle: ToggleControl,
  color: ColorControl,
  colors: PaletteControl,
  text: TextControl,
};

const { name } = defineProps<{ name: string }>();
const looks = useLooksStore();
const shell = useShellStore();
const row = useTemplateRef('row');

// The list is made anew for each effect, so a field that commits as it loses focus still writes to its own.
const id = looks.current;
const effect = effects[id];
const [param, guide] = [effect.spec[name]!, effect.guide.params[name]!];
const draft = computed(() => looks.draftOf(id));
const value = computed(() => draft.value.values[name]!);
const isChanged = computed(() => !sameValue(value.value, param.default));
const isLocked = computed(() => draft.value.locked.includes(name));
const isMoved = computed(() => draft.value.moved.has(name));

const change = (next: Value, gesture?: object) => looks.apply(id, { [name]: next }, gesture);
const listeners = param.kind === 'range' ? { change, grab: () => draft.value.touch(name) } : { change };

function reset() {
  change(param.default);
  // The button is about to go, and would take the focus with it.
  row.value?.querySelector<HTMLElement>('.lock')?.focus();
}
</script>

<template>
  <div
    ref="row"
    class="control"
    :class="{ changed: isChanged }"
    :data-param="name"
    @pointerenter="shell.hinted = name"
    @focusin="shell.hinted = name"
  >
    <component :is="CONTROLS[param.kind]" :param :guide :value v-on="listeners">
      {{ guide.label }}
      <Sparkle
        v-if="isMoved"
        class="moved"
        :size="10"
        role="img"
        :aria-hidden="false"
        aria-label="Moved by the agent"
      />
    </component>
    <UiIconButton
      v-if="isChanged"
      class="reset"
      :icon="RotateCcw"
      :label="`Reset ${guide.label}`"
      :tip="`Reset to ${describeValue(effect, name, param.default)}${unitSuffix(effect, name)}`"
      @click="reset"
    />
    <UiIconButton
      class="lock"
      :icon="isLocked ? Lock : LockOpen"
      :label="`Lock ${guide.label}`"
      tip="Lock against the agent, presets and variations"
      :pressed="isLocked"
      @click="draft.toggleLock(name)"
    />
  </div>
</template>

<style>
.control {
  --gutter: calc(var(--control) - 4px);
  position: relative;
  display: grid;
  grid-template: 'lock field reset' / var(--gutter) minmax(0, 1fr) var(--gutter);
  gap: 2px;
  align-items: start;
  padding: 2px;

  > :is(div, label) {
    grid-area: field;
  }
  > .ui-button.ui-icon-button.ghost {
    width: 100%;
    color: var(--ink-faint);

    svg {
      width: 13px;
    }
  }
  > .reset {
    grid-area: reset;
  }
  > .lock {
    grid-area: lock;
  }
  > .ui-button.ui-icon-button.lock[aria-pressed='true'] {
    background: none;
    color: var(--ink);
  }
  @media (hover: hover) {
    &:not(:hover, :focus-within) > .lock[aria-pressed='false'] svg {
      visibility: hidden;
    }
  }
  @media (hover: none) {
    > .lock[aria-pressed='false'] svg {
      stroke-opacity: 0.6;
    }
  }
  .moved {
    align-self: center;
    margin-left: 6px;
    fill: currentColor;
    color: var(--focus);
  }
  &.changed .control-label {
    color: var(--ink);
  }
}
.control-label {
  display: flex;
  overflow: hidden;
  color: var(--ink-soft);
  font-size: var(--text-sm);
  line-height: var(--control);
  white-space: nowrap;
}
.control-inline {
  display: grid;
  grid-template-columns: minmax(88px, auto) minmax(0, 1fr);
  gap: 8px;
}
</style>
