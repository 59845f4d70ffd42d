import { execFileSync } from 'node:child_process';
import { chmod, readFile, writeFile } from 'node:fs/promises';
import { connect } from 'node:http2';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { issueToken } from './sign-in';
import { readEvents, refusalOf, SIGN_IN, turnBody } from './testing/client';
import { temporaryFolder } from './testing/folder';
import { freePort } from './testing/loopback';
import { startProgram } from './testing/programs';
import { puppetServer } from './testing/test-server';

const NAME = 'studio.example.com';

/** Runs deploy/nginx.conf, with only its addresses and certificate changed, inside a greedy http block. */
async function startNginx(port: number, upstream: string) {
  const { path, remove } = await temporaryFolder();
  onTestFinished(remove);
  await chmod(path, 0o755);
  const certificate = `-x509 -nodes -newkey rsa:2048 -subj /CN=${NAME} -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', ['req', ...certificate.split(' ')], { cwd: path, stdio: 'ignore' });
  const site = (await readFile('deploy/nginx.conf', 'utf8'))
    .replace('127.0.0.1:5173', new URL(upstream).host)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll(`/etc/ssl/${NAME}`, path);
  const temporaries = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const config = `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http {
      access_log off; ${temporaries.join(' ')}
      gzip on; gzip_types *; gzip_proxied any;
      proxy_cache_path cache keys_zone=all:1m; proxy_cache all; proxy_cache_valid any 1h;
      proxy_ignore_headers Cache-Control X-Accel-Buffering;
      ${site}
    }`;
  await writeFile(join(path, 'nginx.conf'), config);
  const nginx = await startProgram('nginx', ['-p', path, '-e', 'stderr', '-c', 'nginx.conf'], /start worker/);
  onTestFinished(async () => void (await nginx.end('SIGTERM')));
  return readFile(join(path, 'fullchain.pem'));
}

/** A paid server behind nginx, and a client that speaks HTTP/2 over TLS to it as a browser would. */
async function setUp(env: Record<string, string> = SIGN_IN) {
  const port = await freePort();
  const origin = `https://${NAME}:${port}`;
  const { url, puppet } = await puppetServer({ ...env, SHEEN_ALLOWED_ORIGINS: origin }, { site: 'dist' });
  const session = connect(`https://127.0.0.1:${port}`, { ca: await startNginx(port, url), servername: NAME });
  onTestFinished(() => session.destroy());
  const token = await issueToken(SIGN_IN, 'ada', 1);

  async function send(path: string, body?: object) {
    const request = session.request({
      ':method': body ? 'POST' : 'GET',
      ':path': path,
      ':authority': `${NAME}:${port}`,
      'accept-encoding': 'gzip',
      'content-type': 'application/json',
      cookie: `sheen_token=${token}`,
      origin,
    });
    request.end(body && JSON.stringify(body));
    const [{ ':status': status, ...headers }] = await once(request, 'response');
    return readEvents(new Response(Readable.toWeb(request), { status, headers: Object.entries(headers) }));
  }
  return { puppet, send, ask: (turnId: string) => send('/studio/chat', turnBody(turnId, { turnId })) };
}

it('passes events one by one, through a silence longer than its read timeout', async () => {
  const { puppet, ask } = await setUp();
  const [stream, call] = [await ask('turn'), await puppet.call('turn')];
  expect(stream.response.headers.has('content-encoding')).toBe(false);
  expect(await stream.next()).toMatchObject({ type: 'start' });
  for (const text of ['a', 'b', 'c']) {
    call.say(text);
    expect(await stream.next()).toMatchObject({ text });
  }
  // Three heartbeats are 24 s.
  expect(await readFile('deploy/nginx.conf', 'utf8')).toContain('proxy_read_timeout 20s;');
  for (let beat = 0; beat < 3; beat++) expect(await stream.item()).toEqual({ type: 'comment' });
  call.end();
  expect(await stream.rest()).toMatchObject([{ type: 'done' }]);
});

it('caches nothing, compresses the Studio and hides the metrics', async () => {
  const { puppet, send, ask } = await setUp();
  expect((await send('/studio/chat/turn')).status).toBe(404);
  await ask('turn');
  (await puppet.call('turn')).end();
  const replay = await send('/studio/chat/turn');
  expect(replay.response.headers.get('cache-control')).toBe('no-store, no-transform');
  expect(await replay.rest()).toMatchObject([{ type: 'start' }, { type: 'done' }]);
  expect((await send('/embed/beam.js')).response.headers.get('content-encoding')).toBe('gzip');
  expect((await send('/metrics')).status).toBe(404);
});

it('passes a body as large as the protocol allows', async () => {
  const { send } = await setUp();
  const body = turnBody('calmer', { provider: 'tuner', padding: 'x'.repeat(7_900_000) });
  expect((await (await send('/studio/chat', body)).rest()).at(-1)).toMatchObject({ type: 'done' });
});

it('is refused by a paid server that has no sign-in', async () => {
  const { ask } = await setUp({});
  expect(await refusalOf(await ask('turn'))).toEqual([403, 'forbidden_origin']);
});
