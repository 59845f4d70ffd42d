import type { AgentEdit } from '../looks/store';
import type { Turn } from './transcript/turn';
import { isLast, type ChatEvent, type Status } from '../../agent/client/events';

export interface Activity {
  status?: Status;
  isReconnecting?: boolean;
}

export interface TurnContext {
  edit: Pick<AgentEdit, 'apply'>;
  activity: Activity;
  /** Gives the reason why a core cannot be shown, if there is one. */
  checkCore(source: string): Promise<string | undefined>;
  onProgress(): void;
}

/** Writes a turn's events into it, and into the look, until it ends or something else ends it. */
export async function playTurn(
  turn: Turn,
  events: AsyncIterable<ChatEvent>,
  { edit, activity, checkCore, onProgress }: TurnContext,
): Promise<void> {
  function apply(patch: unknown): void {
    const { applied, rejected } = edit.apply(patch);
    turn.applied = { ...turn.applied, ...applied };
    const kept = rejected.filter(({ code }) => code === 'locked').map(({ key }) => key);
    if (kept.length) turn.kept = [...new Set([...(turn.kept ?? []), ...kept])];
  }

  async function applyChecked(patch: unknown): Promise<void> {
    const { core, ...rest } = Object(patch);
    if (typeof core !== 'string') return apply(patch);
    apply(rest);
    activity.status = { text: 'Checking the new core' };
    const error = core ? await checkCore(core) : undefined;
    if (turn.state !== 'running') return;
    activity.status = undefined;
    turn.failedCore = error ? { source: core, error } : undefined;
    if (!error) apply({ core });
  }

  for await (const event of events) {
    if (isLast(event)) {
      const { usage, turnsRemaining, budgetRemainingUsd } = event;
      turn.receipt = { usage, turnsRemaining, budgetRemainingUsd };
    }
    // After a Stop, only the cost is still of interest.
    if (turn.state !== 'running') continue;
    switch (event.type) {
      case 'link':
        activity.isReconnecting = !event.isUp;
        continue;
      case 'start':
        turn.provider = event.provider;
        break;
      case 'status':
        activity.status = event;
        break;
      case 'params':
        await applyChecked(event.patch);
        break;
      case 'text':
        turn.reply += event.text;
        activity.status = undefined;
        break;
      case 'done':
        turn.state = event.stopped ? 'stopped' : event.truncated ? 'cut' : 'done';
        break;
      case 'error': {
        const { code, message, retryable, traceId, resetsAt } = event;
        [turn.failure, turn.state] = [{ code, message, retryable, traceId, resetsAt }, 'failed'];
      }
    }
    turn.lastEventId = event.id;
    onProgress();
  }
  if (turn.state === 'running') turn.state = 'cut';
}
