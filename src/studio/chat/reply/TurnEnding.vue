<script setup lang="ts">
import { CircleAlert, Gauge, KeyRound, RotateCw, Unplug } from '@lucide/vue';
import { computed } from 'vue';
import UiButton from '../../../ui/UiButton.vue';
import { useAgentStore } from '../agent-store';
import { useConversation } from '../conversation';
import type { Turn } from '../transcript/turn';
import { describeEnding } from '../transcript/wording';
import SignInForm from './SignInForm.vue';

const CAPS = ['turn_cap_reached', 'user_budget_exhausted', 'budget_exhausted'];

const { turn } = defineProps<{ turn: Turn; isLatest?: boolean }>();
const chat = useConversation(turn.effect);
const agents = useAgentStore();

const isCapped = computed(() => CAPS.includes(turn.failure?.code ?? ''));
const needsSignIn = computed(() => turn.failure?.code === 'not_authenticated');
const icon = computed(() =>
  isCapped.value ? Gauge : needsSignIn.value ? KeyRound : turn.failure ? CircleAlert : Unplug,
);

/** Caps run by UTC month, which gives the date where a server does not. */
const resets = computed(() => {
  const sent = new Date(turn.at);
  const date = new Date(turn.failure?.resetsAt ?? Date.UTC(sent.getUTCFullYear(), sent.getUTCMonth() + 1));
  return date.toLocaleString('en-GB', { day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit' });
});

function retryWithTuner(): void {
  agents.prefersTuner = true;
  void chat.retry();
}
</script>

<template>
  <div class="ending" :class="{ card: isLatest && turn.state !== 'stopped' }">
    <p>
      <component :is="icon" v-if="turn.state !== 'stopped'" :size="14" aria-hidden="true" />
      {{ describeEnding(turn) }}
    </p>
    <template v-if="isLatest">
      <p v-if="isCapped" class="more">
        It resets on {{ resets }}. The built-in tuner is free and has no limit.
      </p>
      <p v-else-if="turn.failure?.traceId" class="more trace">Reference {{ turn.failure.traceId }}</p>
      <SignInForm v-if="needsSignIn" @signed-in="chat.retry()" />
      <div v-else class="actions">
        <UiButton v-if="isCapped" variant="primary" @click="retryWithTuner">Use the built-in tuner</UiButton>
        <UiButton
          v-if="turn.reply && !turn.failure"
          @click="chat.send({ text: 'Continue from where you left off.' })"
        >
          Continue
        </UiButton>
        <UiButton :icon="RotateCw" @click="chat.retry()">Retry</UiButton>
      </div>
    </template>
  </div>
</template>

<style scoped>
.ending {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
  justify-content: space-between;
  color: var(--ink-faint);
  font-size: var(--text-sm);
}
.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius-md);
  background: var(--fill);
  color: var(--ink);
}
p {
  display: flex;
  gap: 8px;
  margin: 0;
  overflow-wrap: anywhere;
}
p svg {
  flex: none;
  margin-top: 2px;
}
.card > :not(:first-child) {
  margin-left: 22px;
}
.more {
  margin-top: -4px;
  color: var(--ink-soft);
}
.trace {
  font-size: var(--text-xs);
}
.actions {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  color: var(--ink);
}
.actions :deep(svg) {
  width: 13px;
}
</style>
