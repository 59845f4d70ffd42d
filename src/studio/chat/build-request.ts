import { LIMITS, type ChatMessage, type TurnRequest } from '../../agent/protocol';
import type { Turn } from './transcript/turn';
import { describeChanges } from './transcript/wording';

const HISTORY_TURNS = 8;

function asHistory(turn: Turn): ChatMessage[] {
  // The end of a long reply is what "continue" refers to.
  const reply = (turn.reply.trim() || describeChanges(turn).join('\n')).slice(-LIMITS.messageLength);
  if (!reply) return [];
  return [
    { role: 'user', text: turn.prompt.text },
    { role: 'agent', text: reply },
  ];
}

export function buildRequest({ effect, before, prompt }: Turn, earlier: readonly Turn[]): TurnRequest {
  const { text, attachments = [], repair } = prompt;
  const message: ChatMessage = { role: 'user', text };
  if (attachments.length) {
    message.images = attachments.flatMap(({ image }) => image ?? []);
    message.palette = [...new Set(attachments.flatMap(({ palette }) => palette))];
  }
  return {
    library: effect,
    params: repair ? { ...before, core: repair.source } : before,
    messages: [...earlier.slice(-HISTORY_TURNS).flatMap(asHistory), message],
    coreError: repair?.error,
  };
}
