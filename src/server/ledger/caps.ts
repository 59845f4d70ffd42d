import { readAmount, type Environment } from '../../agent/settings';

/** For one UTC month, but for the rate. */
export interface Caps {
  userTurns: number;
  userUsd: number;
  totalUsd: number;
  userTurnsPerMinute: number;
}

export function readCaps(env: Environment): Caps {
  return {
    userTurns: Math.floor(readAmount(env, 'SHEEN_USER_TURNS', 150)),
    userUsd: readAmount(env, 'SHEEN_USER_USD', 3),
    totalUsd: readAmount(env, 'SHEEN_TOTAL_USD', 100),
    userTurnsPerMinute: readAmount(env, 'SHEEN_USER_TURNS_PER_MINUTE', 20),
  };
}
