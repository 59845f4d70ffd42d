import { expect, it } from 'vitest';
import { readModelConfig } from './settings';
import { mockedModel } from './testing/model-turn';

const CLAUDE = { ANTHROPIC_API_KEY: ' sk-a\n' };
const OLLAMA = { OPENAI_BASE_URL: 'http://localhost:11434/v1/chat/completions', SHEEN_MODEL: 'qwen3' };

it.each([{}, { ANTHROPIC_API_KEY: ' ' }, { OPENAI_API_KEY: 'sk-b' }, { ...CLAUDE, SHEEN_PROVIDER: 'Tuner' }])(
  'uses the tuner with %j',
  (env) => expect(readModelConfig(env)).toBeUndefined(),
);

it.each([
  [CLAUDE, { api: 'anthropic', model: 'claude-opus-5', apiKey: 'sk-a', price: { output: 25 } }],
  [{ ...CLAUDE, ANTHROPIC_BASE_URL: 'https://proxy.example/v1/' }, { baseUrl: 'https://proxy.example' }],
  [
    { ...CLAUDE, ...OLLAMA },
    { api: 'openai', apiKey: '', baseUrl: 'http://localhost:11434/v1', price: undefined },
  ],
  [{ ...OLLAMA, OPENAI_API_KEY: 'ollama', SHEEN_PRICE: '0' }, { price: undefined }],
  [
    { ...CLAUDE, SHEEN_MODEL: 'claude-opus-5-6', SHEEN_PRICE: '$4, $20' },
    { price: { input: 4, output: 20, cacheWrite: 5, cacheRead: 4 } },
  ],
])('reads %j', (env, config) => expect(readModelConfig(env)).toMatchObject(config));

it.each([
  [{ ...CLAUDE, SHEEN_MODEL: 'claude-opus-5-6' }, 'SHEEN_PRICE'],
  [{ ...OLLAMA, OPENAI_API_KEY: 'sk-b' }, 'SHEEN_PRICE'],
  [{ ...CLAUDE, SHEEN_PRICE: 'cheap' }, 'SHEEN_PRICE'],
  [{ ...CLAUDE, SHEEN_PRICE: '-1 5' }, 'SHEEN_PRICE'],
  [{ ...OLLAMA, SHEEN_MODEL: '' }, 'SHEEN_MODEL'],
  [{ ...OLLAMA, OPENAI_BASE_URL: 'localhost:11434' }, 'OPENAI_BASE_URL'],
  [{ SHEEN_MODEL: 'claude-opus-5' }, 'ANTHROPIC_API_KEY'],
  [{ ...CLAUDE, SHEEN_EFFORT: 'lots' }, 'SHEEN_EFFORT'],
  [{ ...CLAUDE, SHEEN_MAX_TOKENS: '0' }, 'SHEEN_MAX_TOKENS'],
])('refuses %j, naming %s', (env, name) => expect(() => readModelConfig(env)).toThrow(name));

it('sends no key to an endpoint that was given none', async () => {
  const { ask, mock } = await mockedModel('openai', [{ text: 'Hi.' }], {
    OPENAI_API_KEY: '',
    SHEEN_PRICE: '',
  });
  expect((await ask()).last.usage).toMatchObject({ outputTokens: 100, costUsd: 0 });
  expect(mock.requests[0].headers.authorization).toBeUndefined();
});
