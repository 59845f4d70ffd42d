import type { ReferenceImage } from '../../../agent/protocol';
import { randomId } from '../../../agent/run-turn';
import type { EffectId } from '../../../effects/registry';
import type { Values } from '../../../params/spec';
import type { Failure, Receipt } from '../../../agent/client/events';

export const FORMAT_VERSION = 1;
export const MOST_REPAIRS = 2;

export interface Attachment {
  name: string;
  /** A small `data:` URL. */
  thumbnail: string;
  palette: string[];
  /** Let go once the turn has been answered. */
  image?: ReferenceImage;
}

/** A core that the agent wrote, and why it was not shown. */
export interface FailedCore {
  source: string;
  error: string;
}

export interface Prompt {
  text: string;
  attachments?: Attachment[];
  /** Set where the Studio, not the user, sent a failed core back. */
  repair?: FailedCore & { attempt: number };
}

/** A request and its reply, as shown and as stored. */
export interface Turn {
  version: typeof FORMAT_VERSION;
  effect: EffectId;
  /** When it was sent, in ms since 1970. Turns are in this order. */
  at: number;
  id: string;
  prompt: Prompt;
  reply: string;
  state: 'running' | 'done' | 'stopped' | 'cut' | 'failed';
  /** The last event that `reply` and `applied` include. */
  lastEventId?: string;
  provider?: string;
  before: Values;
  /** Only where the turn changed something. */
  after?: Values;
  applied: Values;
  /** Parameters that the agent would have changed, had the user not held them. */
  kept?: string[];
  failedCore?: FailedCore;
  receipt?: Receipt;
  failure?: Failure;
}

export function createTurn(effect: EffectId, prompt: Prompt, before: Values, previous?: Turn): Turn {
  // The clock can be set back.
  const at = Math.max(Date.now(), (previous?.at ?? 0) + 1);
  const nothingYet = { reply: '', state: 'running', applied: {} } as const;
  return { version: FORMAT_VERSION, effect, at, id: randomId(), prompt, before, ...nothingYet };
}

export function withoutImages(prompt: Prompt): Prompt {
  return { ...prompt, attachments: prompt.attachments?.map(({ image, ...rest }) => rest) };
}
