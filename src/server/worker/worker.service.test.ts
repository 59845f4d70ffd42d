import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { setParams, startMockModel } from '../../agent/testing/mock-model';
import { describeLedgerStore } from '../ledger/testing/contract';
import { issueToken } from '../sign-in';
import { clientOf, newUser, refusalOf, SIGN_IN, turnBody } from '../testing/client';
import { describePlatform } from '../testing/contract';
import { PATIENCE, startPuppet } from '../testing/puppet-server';
import { bundle, startWorkerd } from './testing/workerd';

const [realScript, puppetScript] = await Promise.all([
  bundle('src/server/worker/index.ts'),
  bundle('src/server/worker/testing/entry.ts'),
]);

async function testWorker(script: string, bindings = {}) {
  const worker = await startWorkerd(script, bindings);
  onTestFinished(worker.close);
  return worker;
}

describePlatform('a Worker', async (PUPPET_URL, env, limits) => {
  const { url, close } = await startWorkerd(puppetScript, {
    ...env,
    PUPPET_URL,
    LIMITS: JSON.stringify(limits),
  });
  return { urls: [url, url], close };
});

describe('the ledger', () => {
  let worker: Awaited<ReturnType<typeof startWorkerd>>;
  beforeAll(async () => {
    worker = await startWorkerd(puppetScript, {}, { STORES: { className: 'StoreObject', useSQLite: true } });
  });
  afterAll(() => worker.close());

  describeLedgerStore('a Durable Object', async () => {
    const stores = await worker.miniflare.getDurableObjectNamespace('STORES');
    const store = stores.get(stores.newUniqueId());
    const call = async (...args: unknown[]) =>
      (await store.fetch('https://store.invalid', { method: 'POST', body: JSON.stringify(args) })).json();
    return {
      read: async (keys) => (await call('read', keys)).map((text) => text ?? undefined),
      swap: (changes, expiresAt) => call('swap', changes, expiresAt),
    };
  });
});

describe('the deployed script', () => {
  it('serves the Studio with its headers, and the tuner', async () => {
    const { url } = await testWorker(realScript);
    const page = await fetch(url);
    expect(await page.text()).toContain('<title>Sheen Studio');
    expect(page.headers.get('content-security-policy')).toContain("frame-ancestors 'self'");
    expect((await fetch(`${url}/embed/beam.js`)).headers.get('access-control-allow-origin')).toBe('*');
    expect(await (await fetch(`${url}/config.json`)).json()).toMatchObject({ agentUrl: '.' });
    expect((await fetch(`${url}/metrics`)).status).toBe(404);
    const events = await (await clientOf(url).post(turnBody('calmer'))).rest();
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['params', 'text', 'done']));
  });

  it.each(['anthropic', 'openai'])('calls a model through the %s SDK, and bills the turn', async (api) => {
    const model = await startMockModel(setParams({ duration: 5 }));
    onTestFinished(model.close);
    const [client] = await newUser((await testWorker(realScript, { ...SIGN_IN, ...model.env[api] })).url);
    const events = await (await client.ask('slower')).rest();
    expect(events.find(({ type }) => type === 'params')).toMatchObject({ patch: { duration: 5 } });
    expect(events.at(-1)).toMatchObject({ type: 'done', turnsRemaining: 149 });
    expect(events.at(-1).budgetRemainingUsd).toBeLessThan(3);
  });

  it('refuses to serve a paid model without sign-in', async () => {
    const model = await startPuppet();
    onTestFinished(model.close);
    const { url, logs } = await testWorker(realScript, {
      ANTHROPIC_API_KEY: 'k',
      ANTHROPIC_BASE_URL: model.url,
    });
    expect(await refusalOf(await clientOf(url).ask('turn'))).toEqual([503, 'unavailable']);
    await expect.poll(() => logs[0]?.message, PATIENCE).toContain('SHEEN_JWT_SECRET');
  });
});

describe('a turn object', () => {
  async function setUp(env = {}) {
    const puppet = await startPuppet();
    onTestFinished(puppet.close);
    const worker = await testWorker(puppetScript, {
      ...SIGN_IN,
      PUPPET_URL: puppet.url,
      LIMITS: '{}',
      ...env,
    });
    const authorization = `Bearer ${await issueToken(SIGN_IN, 'ada', 1)}`;
    return { puppet, worker, client: () => clientOf(worker.url, { authorization }) };
  }

  it('bills a turn that ends with no client, and keeps it across a restart', async () => {
    const { puppet, worker, client } = await setUp({ SHEEN_USER_TURNS: 5 });
    await (await client().ask('left')).leave();
    const call = await puppet.call('left');
    call.say(...Array(300).fill('word '));
    call.end();
    await expect.poll(() => worker.logs, PATIENCE).toMatchObject([{ outcome: 'done', costUsd: 0.01 }]);
    const events = await (await client().resume('left')).rest();
    await client().ask('cut');

    await worker.restart();
    expect(await (await client().resume('left', 200)).rest()).toEqual(events.slice(200));
    expect(await (await client().resume('cut', 1)).rest()).toMatchObject([
      { id: 2, type: 'error', code: 'interrupted', retryable: true },
    ]);
    const next = await client().ask('next');
    (await puppet.call('next')).end();
    expect((await next.rest()).at(-1)).toMatchObject({ turnsRemaining: 2, budgetRemainingUsd: 2.98 });
  });

  it('writes one redacted data point, and none for a user who opts out', async () => {
    const { worker, client } = await setUp({ SHEEN_ANALYTICS: true });
    const ask = async (text: string, headers = {}) =>
      (await client().post(turnBody(text, { provider: 'tuner' }), headers)).rest();
    await ask('calmer', { 'sec-gpc': '1' });
    await ask('ada@example.com');
    const points = () => worker.logs.filter(({ event }) => event === 'data_point');
    const blobs = ['beam', 'tuner', 'unchanged', '', '[email]', expect.stringMatching(/^\d{4}-\d\d-\d\d$/)];
    await expect.poll(points, PATIENCE).toMatchObject([{ indexes: ['beam'], blobs }]);
  });
});
