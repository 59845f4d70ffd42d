import type { EffectId } from '../../effects/registry';

/** One turn. It has no user, address, turn id or time of day, so it cannot be tied to a person or a log line. */
export interface AnalyticsRecord {
  format: 1;
  /** The UTC date. */
  day: string;
  effect: EffectId;
  provider: string;
  outcome: 'changed' | 'rebuilt' | 'unchanged' | 'stopped' | 'error';
  errorCode?: string;
  changes: number;
  images: number;
  /** Cached ones included. */
  inputTokens: number;
  outputTokens: number;
  /** To the nearest 100. */
  latencyMs: number;
  costUsd: number;
  /** Redacted, then cut to 300 characters. */
  request: string;
}

export interface AnalyticsSink {
  write(record: AnalyticsRecord): void | Promise<void>;
}
