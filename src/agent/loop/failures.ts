import { TurnError } from '../provider';
import type { Stop } from './wire';

/** What the errors of both SDKs have in common. */
interface VendorError {
  status?: number;
  headers?: Headers;
  /** The body of an error response or of an error event. */
  error?: unknown;
  message?: string;
  code?: unknown;
  cause?: VendorError;
}

const FAILURES = {
  output_limit: ['The model ran out of room before it finished. Try asking for less at once.', true],
  context_limit: ['This chat is too long for the model. Clear it, or send a shorter message.', false],
  refused: ['The model declined this request. Try putting it another way.', false],
  invalid_response: ['The model’s answer could not be used.', true],
  cut_off: ['The model’s answer was cut off.', true],
  timeout: ['The model took too long to answer.', true],
  model_unreachable: ['The model could not be reached. Check its address and the connection.', true],
  model_auth: ['The model’s provider did not accept the API key.', false],
  model_not_found: ['The provider does not know this model. Check its name and the address.', false],
  model_spend_limit: ['The account with the model’s provider has reached its spending limit.', false],
  model_busy: ['The model is busy.', true],
  model_failed: ['The model’s provider had a problem.', true],
  model_rejected: ['The model’s provider turned the request down.', false],
} as const;

export function failure(code: keyof typeof FAILURES, more = ''): TurnError {
  const [message, retryable] = FAILURES[code];
  return new TurnError(code, `${message} ${more}`.trim(), retryable);
}

export function failureOfStop(stop: Stop | undefined): TurnError | undefined {
  if (stop === 'finished' || stop === 'paused') return undefined;
  return failure(stop === 'malformed' ? 'invalid_response' : (stop ?? 'cut_off'));
}

const SPEND_LIMIT = /spend|usage limit|insufficient_quota|current quota|credit balance/i;
const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;
const REJECTION_HINTS: [RegExp, string][] = [
  [/max_(completion_)?tokens/i, 'Its output limit is lower than the one asked for (SHEEN_MAX_TOKENS).'],
  [/image|vision|multimodal/i, 'It may not be able to read these images.'],
  [/tool|function/i, 'The model must support tool calls.'],
  [/thinking|effort/i, 'It does not take this effort setting (SHEEN_EFFORT).'],
];

export function retryAfterSeconds(fault: unknown): number | undefined {
  const header = (fault as VendorError).headers?.get('retry-after');
  if (!header) return undefined;
  const seconds = /^[\d.]+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return seconds >= 0 ? seconds : undefined;
}

function adviceWhenBusy(status?: number, wait?: number): string {
  if (wait) return `Try again in ${wait < 90 ? `${Math.ceil(wait)} s` : `${Math.ceil(wait / 60)} minutes`}.`;
  return status === 429 ? 'If this goes on, check the account’s spending limit.' : '';
}

/** The vendor's own words are never passed on: they can quote a key or a prompt. */
export function explainFault(fault: unknown, hasAnswered: boolean): TurnError {
  if (fault instanceof TurnError) return fault;
  const { status, error, message = '' } = fault as VendorError;
  if (status === undefined && !error) return failure(hasAnswered ? 'cut_off' : 'model_unreachable');
  const wait = retryAfterSeconds(fault);
  if (status === 402 || (wait === undefined && SPEND_LIMIT.test(message)))
    return failure('model_spend_limit');
  if (status === 401 || status === 403) return failure('model_auth');
  if (status === 404) return failure('model_not_found');
  if (status === 429 || status === 529 || status === 503 || /overloaded/i.test(message)) {
    return failure('model_busy', adviceWhenBusy(status, wait));
  }
  if (status === undefined || status >= 500 || status === 408) return failure('model_failed');
  if (status < 400) return failure('model_unreachable');
  if (status === 413 || /too long|context.{1,12}(length|window|size)/i.test(message))
    return failure('context_limit');
  return failure('model_rejected', REJECTION_HINTS.find(([pattern]) => pattern.test(message))?.[1]);
}

/** The vendor said that it cannot answer just now. */
export function isTemporary(fault: unknown): boolean {
  const { status = 0 } = fault as VendorError;
  return status === 408 || status === 429 || status >= 500;
}

/** An error response is not billed, and nor is a request that never found its server. */
export function isUnbilled(fault: unknown): boolean {
  for (let link = fault as VendorError | undefined; link; link = link.cause) {
    if (NEVER_CONNECTED.test(String(link.code))) return true;
  }
  return (fault as VendorError).status !== undefined;
}
