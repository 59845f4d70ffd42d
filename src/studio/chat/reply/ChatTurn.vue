<script setup lang="ts">
import { Wrench } from '@lucide/vue';
import ChatThumbnails from '../composer/ChatThumbnails.vue';
import MarkdownText from '../markdown/MarkdownText.vue';
import { MOST_REPAIRS, type Turn } from '../transcript/turn';
import TurnChanges from './TurnChanges.vue';
import TurnEnding from './TurnEnding.vue';
import TurnFooter from './TurnFooter.vue';
import TurnStatus from './TurnStatus.vue';

const { turn } = defineProps<{ turn: Turn; isLatest?: boolean }>();
const reply = () => turn.reply;
</script>

<template>
  <article class="turn" :class="{ latest: isLatest }">
    <p v-if="turn.prompt.repair" class="repair">
      <Wrench :size="13" aria-hidden="true" />
      Sent the error back for a fix ({{ turn.prompt.repair.attempt }} of {{ MOST_REPAIRS }})
    </p>
    <template v-else>
      <ChatThumbnails v-if="turn.prompt.attachments" class="images" :attachments="turn.prompt.attachments" />
      <p class="prompt" dir="auto">{{ turn.prompt.text }}</p>
    </template>
    <TurnChanges :turn />
    <MarkdownText
      :owner="turn"
      :text="reply"
      :progress="turn.state === 'running' ? 'growing' : turn.state === 'done' ? 'whole' : 'cut'"
    />
    <details v-if="turn.failedCore" class="core-error">
      <summary>The new core failed, so the last good one stays.</summary>
      <pre>{{ turn.failedCore.error }}</pre>
    </details>
    <TurnStatus v-if="turn.state === 'running'" :turn />
    <template v-else>
      <TurnEnding v-if="turn.state !== 'done'" :turn :is-latest />
      <TurnFooter :turn />
    </template>
  </article>
</template>

<style scoped>
/* Padding and no margins, since a row's height is all that the list measures. */
.turn {
  display: flow-root;
  padding: 12px 16px 4px;
}
.turn > * + * {
  margin-top: 12px;
}
.latest {
  padding-bottom: 12px;
}
.images {
  justify-content: flex-end;
}
.prompt {
  width: fit-content;
  max-width: 88%;
  margin: 0 0 0 auto;
  padding: 6px 12px;
  border-radius: 16px;
  background: var(--fill-hover);
  line-height: 20px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.images + .prompt {
  margin-top: 8px;
}
.repair {
  display: flex;
  gap: 6px;
  align-items: center;
  margin: 0;
  color: var(--ink-faint);
  font-size: var(--text-sm);
}
.core-error {
  color: var(--ink-soft);
  font-size: var(--text-sm);
}
summary {
  cursor: pointer;
}
pre {
  margin: 8px 0 0;
  font: var(--text-xs) / 16px var(--font-mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
