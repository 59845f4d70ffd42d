<script setup lang="ts">
import { Download, Ellipsis, LogOut, Settings2, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import { effects, type EffectId } from '../../effects/registry';
import { download } from '../../ui/download';
import type { MenuItem } from '../../ui/menu';
import { toast } from '../../ui/toast';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import UiMenu from '../../ui/UiMenu.vue';
import UiPopover from '../../ui/UiPopover.vue';
import UiSwitch from '../../ui/UiSwitch.vue';
import ProviderSettings from '../provider/ProviderSettings.vue';
import { useAgentStore } from './agent-store';
import { useConversation } from './conversation';
import { providerName, toMarkdown } from './transcript/wording';

const { effect } = defineProps<{ effect: EffectId; provider?: string }>();
const chat = useConversation(effect);
const agents = useAgentStore();

function save(): void {
  const text = toMarkdown(`${effects[effect].guide.label} chat`, chat.all());
  download(new Blob([text], { type: 'text/markdown' }), `sheen-${effect}-chat.md`);
}

const clear = () => toast('Chat cleared.', { action: { label: 'Undo', run: chat.clear() } });

const items = computed((): MenuItem[] => [
  { label: 'Save as Markdown', icon: Download, disabled: !chat.latest, run: save },
  { label: 'Clear chat', icon: Trash2, disabled: !chat.latest, danger: true, run: clear },
]);
</script>

<template>
  <div class="chat-header">
    <span class="provider">{{ provider && providerName(provider) }}</span>
    <ProviderSettings v-if="agents.place === 'page'" />
    <UiPopover v-else-if="agents.place === 'server'" label="Chat settings" align="end">
      <template #trigger="trigger">
        <UiIconButton :icon="Settings2" label="Chat settings" v-bind="trigger" />
      </template>
      <div class="settings">
        <label>
          <span
            >Use the built-in tuner<small>Free and instant. It follows rules, with no AI model.</small></span
          >
          <UiSwitch v-model="agents.prefersTuner" label="Use the built-in tuner" />
        </label>
        <label>
          <span>
            Allow analytics
            <small
              >If this server keeps any: your request, with personal details removed and no name
              attached.</small
            >
          </span>
          <UiSwitch v-model="agents.allowsAnalytics" label="Allow analytics" />
        </label>
        <UiButton v-if="agents.token" :icon="LogOut" @click="agents.token = ''">Sign out</UiButton>
      </div>
    </UiPopover>
    <UiMenu label="Chat" :items align="end">
      <template #trigger="trigger">
        <UiIconButton :icon="Ellipsis" label="Chat options" v-bind="trigger" />
      </template>
    </UiMenu>
  </div>
</template>

<style scoped>
.chat-header {
  display: flex;
  align-items: center;
  padding: 4px 8px 4px 16px;
  border-bottom: 1px solid var(--line);
}
.provider {
  flex: 1;
  overflow: hidden;
  color: var(--ink-faint);
  font-size: var(--text-sm);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.settings {
  display: grid;
  gap: 12px;
  width: 264px;
  font-size: var(--text-sm);
}
label {
  display: flex;
  gap: 16px;
  justify-content: space-between;
}
small {
  display: block;
  color: var(--ink-faint);
  font-size: inherit;
}
</style>
