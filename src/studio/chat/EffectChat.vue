<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { effects, type EffectId } from '../../effects/registry';
import { useShellStore } from '../shell/store';
import { isPresetFile } from '../shell/use-file-drop';
import { useAgentStore } from './agent-store';
import ChatHeader from './ChatHeader.vue';
import ChatWelcome from './ChatWelcome.vue';
import ChatComposer from './composer/ChatComposer.vue';
import { useConversation } from './conversation';
import ChatLog from './list/ChatLog.vue';
import { useAnnouncement } from './use-announcement';

const { effect } = defineProps<{ effect: EffectId }>();
const chat = useConversation(effect);
const agents = useAgentStore();
const shell = useShellStore();
const announcement = useAnnouncement(chat);
const composer = useTemplateRef('composer');
const provider = computed(() => agents.provider ?? chat.latest?.provider ?? chat.earlier.at(-1)?.provider);
watchEffect(() => (shell.isReplying = chat.isRunning));

// Retry, Continue and the examples vanish when pressed, and would take the keyboard's place with them.
watch(
  () => chat.latest,
  () =>
    document.activeElement?.closest('.chat-log :is(button:focus-visible, input)') && composer.value!.focus(),
);

const isDropTarget = shallowRef(false);

function dragOver(event: DragEvent): void {
  isDropTarget.value = event.dataTransfer!.types.includes('Files');
  if (isDropTarget.value) event.preventDefault();
}

function drop(event: DragEvent): void {
  isDropTarget.value = false;
  const files = [...event.dataTransfer!.files];
  // Text is for the field, and presets are for the Studio.
  if (files.every(isPresetFile)) return;
  event.preventDefault();
  composer.value!.attach(files);
}
</script>

<template>
  <div class="chat" @dragover="dragOver" @drop="drop">
    <ChatHeader :effect :provider />
    <ChatLog :effect>
      <ChatWelcome
        v-if="chat.isLoaded"
        :guide="effects[effect].guide"
        :is-tuner="provider === 'tuner'"
        @ask="chat.send({ text: $event })"
      />
    </ChatLog>
    <p v-if="chat.notice" class="notice" role="alert">{{ chat.notice }}</p>
    <ChatComposer ref="composer" :effect />
    <div class="ui-hidden" aria-live="polite" aria-atomic="true">{{ announcement }}</div>
    <div v-if="isDropTarget" class="ui-drop-prompt drop" @dragleave="isDropTarget = false">
      Drop to add a reference image
    </div>
  </div>
</template>

<style scoped>
.chat {
  position: relative;
  display: flex;
  flex-direction: column;
}
.chat-log {
  flex: 1;
}
.notice {
  margin: 8px 16px;
  color: var(--ink-soft);
  font-size: var(--text-sm);
}
.drop {
  position: absolute;
  inset: 8px;
}
</style>
