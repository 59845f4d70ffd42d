import type { Refusal } from '../agent/protocol';

const STATUSES = {
  bad_json: 400,
  unknown_library: 400,
  no_message: 400,
  invalid_image: 400,
  too_many_images: 400,
  image_too_large: 400,
  not_authenticated: 401,
  forbidden_origin: 403,
  unknown_turn: 404,
  not_found: 404,
  too_large: 413,
  turn_cap_reached: 429,
  user_budget_exhausted: 429,
  budget_exhausted: 429,
  rate_limited: 429,
  internal: 500,
} as const;

export type RefusalCode = keyof typeof STATUSES;

/** Turns a request down before its stream starts. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }

  /** Any other code means that something the server needs is down. */
  get status() {
    return STATUSES[this.refusal.error as RefusalCode] ?? 503;
  }
}

export function refuse(error: RefusalCode | 'unavailable', message: string): never {
  throw new Refused({ error, message });
}
