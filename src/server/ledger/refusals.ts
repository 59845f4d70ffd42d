import type { Refusal } from '../../agent/protocol';

const CAPS = {
  turn_cap_reached: 'You have used all your turns for this month.',
  user_budget_exhausted: 'You have used your budget for this month.',
  budget_exhausted: 'This Studio has used its budget for this month.',
};

export const LEDGER_DOWN: Refusal = {
  error: 'ledger_unavailable',
  message: 'Spending cannot be recorded right now, so the model was not called. Try again shortly.',
};

export const BUDGET_HELD: Refusal = {
  error: 'rate_limited',
  message: 'Other turns are using the remaining budget. Try again when they finish.',
};

export const TOO_FAST: Refusal = {
  error: 'rate_limited',
  message: 'That is a lot of requests at once. Try again in a minute.',
};

export function capRefusal(error: keyof typeof CAPS, month: string): Refusal {
  const reset = new Date(month);
  reset.setUTCMonth(reset.getUTCMonth() + 1);
  const day = reset.toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return { error, message: `${CAPS[error]} It resets on ${day} (UTC).`, resetsAt: reset.toISOString() };
}
