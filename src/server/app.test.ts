import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { effectIds } from '../effects/registry';
import { analyticsPath } from './analytics/file-sink';
import { clientOf, rawRequest, refusalOf, turnBody } from './testing/client';
import { temporaryFolder } from './testing/folder';
import { PATIENCE } from './testing/puppet-server';
import { openServer, puppetServer, testServer } from './testing/test-server';

const LISTED = 'https://team.example';
const JSON_TYPE = { 'content-type': 'application/json' };

let server: Awaited<ReturnType<typeof openServer>>;
beforeAll(async () => {
  server = await openServer({ SHEEN_ALLOWED_ORIGINS: ' https://Team.example/studio/, other.example ' });
});
afterAll(() => server.close());

const post = async (body: BodyInit, headers: Record<string, string> = JSON_TYPE) => ({
  response: await fetch(`${server.url}/studio/chat`, { method: 'POST', headers, body, duplex: 'half' }),
});

describe('a body', () => {
  const valid = JSON.stringify(turnBody('calmer'));

  it('is answered by the tuner, even after a byte order mark', async () => {
    const { response } = await post('\uFEFF' + valid, { 'content-type': 'Application/JSON; charset=utf-8' });
    expect(await response.text()).toMatch(
      /^id: 1\ndata: {"type":"start".*"type":"params".*"type":"done".*\n\n$/s,
    );
  });

  it.each(['', '{', 'null', '[]', '"calmer"'])('is refused when it is %j', async (body) => {
    expect(await refusalOf(await post(body))).toEqual([400, 'bad_json']);
  });

  it('is refused as a type that any page could post', async () => {
    expect(await refusalOf(await post(valid, { 'content-type': 'text/plain' }))).toEqual([400, 'bad_json']);
  });

  it('is refused over 8 MB, with or without a declared length', async () => {
    const large = JSON.stringify(turnBody('calmer', { padding: 'x'.repeat(8_000_000) }));
    expect(await refusalOf(await post(large))).toEqual([413, 'too_large']);
    expect(await refusalOf(await post(new Blob([large]).stream()))).toEqual([413, 'too_large']);
    expect(await (await post(new Blob([valid]).stream())).response.text()).toContain('"done"');
  });
});

describe('origins', () => {
  const get = (headers: Record<string, string>) => rawRequest(`${server.url}/studio/libraries`, headers);

  it.each([
    { origin: 'https://elsewhere.example' },
    { origin: 'http://team.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { host: 'elsewhere.example' },
    { host: '127.0.0.1.elsewhere.example', origin: 'http://127.0.0.1.elsewhere.example' },
  ])('refuses %j', async (headers) => {
    const response = await get(headers);
    expect(response.headers.has('access-control-allow-origin')).toBe(false);
    expect(await refusalOf({ response })).toEqual([403, 'forbidden_origin']);
  });

  it('takes its own origin and a listed host', async () => {
    const own = [{ origin: server.url }, { host: 'localhost:8080', origin: 'http://localhost:8080' }];
    for (const headers of [...own, { host: 'other.example' }]) expect((await get(headers)).status).toBe(200);
  });

  it('gives a listed origin CORS on preflights, streams and refusals', async () => {
    const preflight = await fetch(`${server.url}/studio/chat`, {
      method: 'OPTIONS',
      headers: { origin: LISTED },
    });
    expect(preflight.headers.get('access-control-allow-headers')).toMatch(/Authorization.*Last-Event-ID/);
    const client = clientOf(server.url, { origin: LISTED });
    for (const { headers } of [
      preflight,
      (await client.ask('a')).response,
      (await client.post({})).response,
    ]) {
      expect(headers.get('access-control-allow-origin')).toBe(LISTED);
      expect(headers.get('access-control-allow-credentials')).toBe('true');
    }
  });

  it('will not start with a wildcard', async () => {
    await expect(openServer({ SHEEN_ALLOWED_ORIGINS: '*' })).rejects.toThrow('exact origins');
  });
});

it('describes every effect', async () => {
  const libraries = await (await fetch(`${server.url}/studio/libraries`)).json();
  expect(Object.keys(libraries)).toEqual(effectIds);
  const { defaults, params } = libraries.beam;
  expect(params.duration).toMatchObject({ kind: 'range', label: 'Duration', default: defaults.duration });
});

it("serves the Studio's files with their headers, and nothing beside them", async () => {
  const { path, remove } = await temporaryFolder();
  onTestFinished(remove);
  for (const folder of ['assets', 'embed']) await mkdir(join(path, 'site', folder), { recursive: true });
  const files = ['secret', 'site/index.html', 'site/config.json', 'site/assets/a.js', 'site/embed/beam.js'];
  for (const file of files) await writeFile(join(path, file), file);
  const { url } = await testServer({}, { site: join(path, 'site') });
  const header = async (file: string, name: string, headers = {}) =>
    (await rawRequest(url + file, headers)).headers.get(name);

  expect(await (await fetch(url)).text()).toBe('site/index.html');
  expect(await (await fetch(`${url}/config.json`)).json()).toEqual({ agentUrl: '.', provider: 'tuner' });
  expect(await header('/', 'content-security-policy')).toContain("default-src 'none'");
  expect(await header('/', 'cache-control')).toBe('no-cache');
  expect(await header('/assets/a.js', 'cache-control')).toContain('immutable');
  expect(await header('/assets/gone.js', 'cache-control')).toBe('no-store');
  expect(await header('/embed/beam.js', 'access-control-allow-origin', { origin: LISTED })).toBe('*');
  expect((await fetch(`${url}/..%2fsecret`)).status).toBe(404);
});

it('records a turn when analytics are on, unless its user opts out', async () => {
  const { url, dataDir } = await testServer({ SHEEN_ANALYTICS: 'on' });
  const { post } = clientOf(url);
  await (await post(turnBody('a'), { 'sec-gpc': '1' })).rest();
  await (await post(turnBody('b'), { dnt: '1' })).rest();
  await (await post(turnBody('c', { analytics: false }))).rest();
  await (await post(turnBody('d'))).rest();
  const recorded = async () => (await readFile(analyticsPath(dataDir), 'utf8')).match(/"request":"\w+"/g);
  await expect.poll(recorded, PATIENCE).toEqual(['"request":"d"']);
});

it('logs and counts turns, without their words', async () => {
  const { url, puppet, logs } = await puppetServer();
  const client = clientOf(url);
  const metrics = async () => (await (await fetch(`${url}/metrics`)).text()).split('\n');
  const stream = await client.ask('private');
  const { traceId } = await stream.next();
  await fetch(`${url}/studio/chat/private`, { method: 'HEAD' });
  await (await client.resume('private')).leave();
  await expect.poll(metrics, PATIENCE).toContain('sheen_open_streams 1');

  const call = await puppet.call('private');
  call.send({ type: 'params', patch: { duration: 3 } });
  call.crash('private');
  await stream.rest();
  await client.post({});
  expect(logs).toMatchObject([
    { level: 'error', event: 'fault', traceId, fault: 'SyntaxError' },
    { level: 'info', event: 'turn', traceId, library: 'beam', outcome: 'internal', costUsd: 0.01 },
  ]);
  expect(JSON.stringify(logs)).not.toContain('private');
  expect(await metrics()).toEqual(
    expect.arrayContaining([
      'sheen_open_streams 0',
      'sheen_turns_total{provider="puppet",outcome="internal"} 1',
      'sheen_refusals_total{code="unknown_library"} 1',
      'sheen_resumes_total 2',
      'sheen_first_event_seconds_count 1',
      'sheen_first_patch_seconds_count 1',
      'sheen_tokens_total{kind="output"} 20',
      'sheen_cost_usd_total 0.01',
      'sheen_cache_hit_ratio 0.75',
    ]),
  );
});

it('shows its health to anyone, and its metrics only to this machine or to a token', async () => {
  const status = async (url: string, headers = {}) => (await rawRequest(url, headers)).status;
  expect(await status(`${server.url}/healthz`, { host: 'probe.example' })).toBe(200);
  expect(await status(`${server.url}/metrics`, { 'x-forwarded-for': '203.0.113.9' })).toBe(404);
  expect(await status(`${server.url}/metrics`, { host: 'other.example' })).toBe(404);
  const { url } = await testServer({ SHEEN_METRICS_TOKEN: 'scraper' });
  expect(await status(`${url}/metrics`, { authorization: 'Bearer wrong' })).toBe(404);
  expect(await status(`${url}/metrics`, { authorization: 'Bearer scraper', host: 'node.example' })).toBe(200);
});
