import { EFFORTS, resolveModel, type ModelChoice, type ModelConfig } from './model-config';
import type { Provider } from './provider';

export type Environment = Readonly<Record<string, string | undefined>>;

/** A setting that cannot be used. The message names it, for the operator. */
export class SettingError extends Error {}

/** A blank setting is an unset one. */
export const setting = (env: Environment, name: string) => env[name]?.trim() || undefined;

export function readAmount(env: Environment, name: string, fallback: number): number {
  const text = setting(env, name)?.replace(/^\$/, '');
  if (!text) return fallback;
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) {
    throw new SettingError(`${name} must be a number, 0 or more, such as ${fallback}.`);
  }
  return Number(text);
}

function readOption<Option extends string>(env: Environment, name: string, options: readonly Option[]) {
  const text = setting(env, name)?.toLowerCase();
  const option = options.find((candidate) => candidate === text);
  if (text && !option) throw new SettingError(`${name} must be one of ${options.join(', ')}.`);
  return option;
}

/** An `OPENAI_API_KEY` that is merely lying in the environment chooses nothing. */
function impliedApi(env: Environment): ModelChoice['api'] | 'tuner' {
  const has = (name: string) => Boolean(setting(env, name));
  const isClaude = setting(env, 'SHEEN_MODEL')?.startsWith('claude-') ?? true;
  if (has('ANTHROPIC_API_KEY') && isClaude) return 'anthropic';
  if (has('OPENAI_BASE_URL') || (has('OPENAI_API_KEY') && !isClaude)) return 'openai';
  return has('SHEEN_MODEL') ? 'anthropic' : 'tuner';
}

/** The model that the settings name, or undefined for the built-in tuner. */
export function readModelConfig(env: Environment): ModelConfig | undefined {
  const api = readOption(env, 'SHEEN_PROVIDER', ['tuner', 'anthropic', 'openai']) ?? impliedApi(env);
  if (api === 'tuner') return undefined;
  const vendor = api.toUpperCase();
  const names = {
    model: 'SHEEN_MODEL',
    price: 'SHEEN_PRICE',
    apiKey: `${vendor}_API_KEY`,
    baseUrl: `${vendor}_BASE_URL`,
  };
  const given = Object.entries(names).map(([field, name]) => [field, env[name]]);
  const config = resolveModel({ api, ...Object.fromEntries(given) });
  if ('field' in config) throw new SettingError(`Set ${names[config.field]}. ${config.message}`);
  const maxOutputTokens = Math.floor(readAmount(env, 'SHEEN_MAX_TOKENS', config.maxOutputTokens));
  if (maxOutputTokens < 1) throw new SettingError('SHEEN_MAX_TOKENS must be at least 1.');
  return { ...config, maxOutputTokens, effort: readOption(env, 'SHEEN_EFFORT', EFFORTS) };
}

export async function chooseProvider(env: Environment): Promise<Provider> {
  const config = readModelConfig(env);
  if (!config) return (await import('./providers/tuner')).tuner;
  return (await import('./providers/model')).modelProvider(config);
}
