import type { TurnEvent, TurnRequest } from '../../agent/protocol';

/** Turn ids are the clients' own, so a turn is only ever looked up together with its user. */
export interface TurnRef {
  user: string;
  turnId: string;
}

export interface TurnJob extends TurnRef {
  traceId: string;
  request: TurnRequest;
}

/** Admits a job and gives its events, or throws `Refused`. */
export type Agent = (job: TurnJob, signal: AbortSignal) => Promise<AsyncIterable<TurnEvent>>;

export interface LoggedEvent {
  id: number;
  /** The event as JSON. */
  data: string;
}

/** A turn's events, as many at a time as are ready. An empty batch marks a stretch of silence. */
export type Batches = AsyncGenerator<LoggedEvent[], void>;

/** Runs turns apart from any connection, and keeps their events for whoever asks. */
export interface TurnLog {
  /** Starts the job, unless its turn exists. Throws `Refused` if the agent does. */
  start(job: TurnJob): Promise<'started' | 'joined'>;
  /** The events after this id, to the turn's end; nothing for an unknown turn. */
  follow(turn: TurnRef, afterId: number): Promise<Batches | undefined>;
  /** Says whether the turn is known. */
  stop(turn: TurnRef): Promise<boolean>;
}

export const TURN_LIMITS = {
  heartbeatMs: 8_000,
  unreadMs: 60_000,
  runMs: 300_000,
  keepMs: 300_000,
  /** How long a stopped provider has to report its usage before the turn ends without it. */
  stopMs: 150,
  /** With Redis: how long a node may be silent before its lease lapses, and again before it counts as gone. */
  leaseMs: 4_000,
  turnCharacters: 4_000_000,
  /** Past either of these the oldest finished turns go early; if all are running, new ones are refused. */
  logCharacters: 128_000_000,
  logTurns: 50_000,
};

export type TurnLimits = typeof TURN_LIMITS;

/** A turn id holds no colon, so two turns never share a key. */
export const keyOf = ({ user, turnId }: TurnRef) => `${turnId}:${user}`;

export const isFinal = ({ type }: TurnEvent) => type === 'done' || type === 'error';

/** The end of a turn whose process went away. */
export function interruption(id: number, traceId: string): LoggedEvent {
  const message = 'The server restarted in the middle of this reply.';
  const event: TurnEvent = { type: 'error', code: 'interrupted', message, retryable: true, traceId };
  return { id, data: JSON.stringify(event) };
}
