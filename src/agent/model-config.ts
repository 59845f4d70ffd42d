import { knownPrice, parsePrice, type Price } from './prices';

export const DEFAULT_MODEL = 'claude-opus-5';
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;

/** A model as an operator or a user describes it. An empty text is a setting left out. */
export interface ModelChoice {
  api: 'anthropic' | 'openai';
  model?: string;
  apiKey?: string;
  baseUrl?: string;
  price?: string;
}

export interface ModelConfig {
  api: ModelChoice['api'];
  model: string;
  apiKey: string;
  baseUrl: string;
  /** Left out for a free model. */
  price?: Price;
  maxOutputTokens: number;
  effort?: (typeof EFFORTS)[number];
}

export interface ChoiceProblem {
  field: Exclude<keyof ModelChoice, 'api'>;
  message: string;
}

const DEFAULTS = {
  anthropic: { model: DEFAULT_MODEL, baseUrl: 'https://api.anthropic.com', maxOutputTokens: 32_000 },
  // Many compatible endpoints refuse a higher limit.
  openai: { model: '', baseUrl: 'https://api.openai.com/v1', maxOutputTokens: 8192 },
};

/** People paste the whole route as often as its base. */
function readBaseUrl(api: ModelChoice['api'], text: string): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const { origin, pathname, username } = new URL(text);
  const route = api === 'anthropic' ? /(\/v1(\/messages)?)?\/?$/ : /(\/chat\/completions)?\/?$/;
  return username ? undefined : origin + pathname.replace(route, '');
}

/** A model counts as paid when it takes a key, unless its price says otherwise. */
export function resolveModel({ api, ...choice }: ModelChoice): ModelConfig | ChoiceProblem {
  const defaults = DEFAULTS[api];
  const model = choice.model?.trim() || defaults.model;
  const apiKey = choice.apiKey?.trim() ?? '';
  const baseUrl = readBaseUrl(api, choice.baseUrl?.trim() || defaults.baseUrl);
  const givenPrice = choice.price?.trim();
  const price = givenPrice ? parsePrice(givenPrice) : knownPrice(model);

  if (!baseUrl) return { field: 'baseUrl', message: 'Give an address that starts with https:// or http://.' };
  if (!model) return { field: 'model', message: 'Name the model to use.' };
  if (!apiKey && (api === 'anthropic' || baseUrl === defaults.baseUrl)) {
    return { field: 'apiKey', message: 'This provider needs an API key.' };
  }
  if (/[^!-~]/.test(apiKey)) return { field: 'apiKey', message: 'The key has a space or a stray character.' };
  if (!price && (givenPrice || apiKey)) {
    const problem = givenPrice ? 'That is not a price.' : `The price of ${model} is not known.`;
    const form =
      'Give US dollars per million tokens as "input, output", such as "3, 15", or 0 if it is free.';
    return { field: 'price', message: `${problem} ${form}` };
  }
  const isPaid = price && Object.values(price).some(Boolean);
  const { maxOutputTokens } = defaults;
  return { api, model, apiKey, baseUrl, maxOutputTokens, price: isPaid ? price : undefined };
}
