export const TOKEN_MS = 4_000;
export const LEAST_TOKENS = 3;
/** Logs expire sooner than in production, so that the run can wait for it. */
export const KEEP_MS = 16_000;

export type Command = 'hold' | 'release' | 'measure';
