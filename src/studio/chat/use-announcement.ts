import { refAutoReset } from '@vueuse/core';
import { watch } from 'vue';
import type { Conversation } from './conversation';
import { describeChanges, describeEnding } from './transcript/wording';

const LONGEST = 2000;

/** What a screen reader should say: each reply once, when it has ended. */
export function useAnnouncement(chat: Conversation) {
  const announcement = refAutoReset('', 5000);
  watch(
    () => [chat.latest, chat.isRunning] as const,
    (_, [turn, wasRunning]) => {
      if (!turn || !wasRunning) return void (announcement.value = '');
      const reply = turn.reply.slice(0, LONGEST).replace(/\]\([^)]*\)|[*`#|[]/g, '');
      announcement.value = [reply, ...describeChanges(turn), describeEnding(turn)].filter(Boolean).join('\n');
    },
  );
  return announcement;
}
