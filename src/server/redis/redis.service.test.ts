import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { describeLedgerStore } from '../ledger/testing/contract';
import { newUser, refusalOf, SIGN_IN } from '../testing/client';
import { describePlatform } from '../testing/contract';
import { startProgram } from '../testing/programs';
import { puppetProvider } from '../testing/puppet-provider';
import { PATIENCE, startPuppet } from '../testing/puppet-server';
import { openServer } from '../testing/test-server';
import { connectRedis, type Redis } from './connection';
import { redisStore } from './ledger-store';
import { startRedis } from './testing/redis-server';

describe('the ledger', () => {
  let server: Awaited<ReturnType<typeof startRedis>>;
  let redis: Redis;
  beforeAll(async () => {
    server = await startRedis();
    redis = await connectRedis(server.url, () => {});
  });
  afterAll(async () => {
    redis.close();
    await server.close();
  });
  describeLedgerStore('Redis', () => redis.send('FLUSHALL').then(() => redisStore(redis)));
});

describePlatform('two nodes with Redis', async (puppetUrl, env, limits) => {
  const redis = await startRedis();
  const open = () =>
    openServer({ ...env, REDIS_URL: redis.url }, { provider: puppetProvider(puppetUrl), limits });
  const [a, b] = await Promise.all([open(), open()]);
  return { urls: [a.url, b.url], close: () => Promise.all([a.close(), b.close()]).then(redis.close) };
});

describe('two processes', () => {
  async function setUp({ persistent = false } = {}) {
    const [redis, puppet] = await Promise.all([startRedis({ persistent }), startPuppet()]);
    onTestFinished(() => puppet.close().then(redis.close));
    const env = { ...SIGN_IN, PORT: '0', REDIS_URL: redis.url, PUPPET_URL: puppet.url };
    const args = ['--import', 'tsx', 'src/server/redis/testing/node-process.ts'];
    async function startNode() {
      const node = await startProgram(process.execPath, args, /at (http:\S+)\/\n/, { env });
      onTestFinished(async () => void (await node.end()));
      return node;
    }
    const [owner, other] = await Promise.all([startNode(), startNode()]);
    const [here, there] = await newUser(owner.match[1], other.match[1]);

    const [stream, call] = [await here.ask('turn'), await puppet.call('turn')];
    const follower = await there.resume('turn', 1);
    call.say('one');
    expect(await follower.next()).toEqual({ id: 2, type: 'text', text: 'one' });
    return { redis, puppet, owner, here, there, stream, call, follower };
  }

  it("ends a killed node's turn with a retryable error", async () => {
    const { owner, there, follower } = await setUp();
    await owner.end('SIGKILL');
    const error = { type: 'error', code: 'interrupted', retryable: true };
    const [live, replayed, ahead] = await Promise.all([
      follower.rest(),
      there.resume('turn').then(({ rest }) => rest()),
      there.resume('turn', 5).then(({ rest }) => rest()),
    ]);
    expect(live).toMatchObject([{ id: 3, ...error }]);
    expect(replayed).toMatchObject([{ type: 'start' }, { text: 'one' }, { id: 3, ...error }]);
    expect(ahead).toMatchObject([{ id: 6, ...error }]);
  });

  it('finishes running turns on SIGTERM, and takes no new ones', async () => {
    const { owner, here, there, stream, call, follower } = await setUp();
    const exited = owner.end('SIGTERM');
    await expect.poll(() => here.stop('none').catch(() => 'closed'), PATIENCE).toBe('closed');
    call.say('two');
    call.end();
    const ending = [{ text: 'two' }, { type: 'done', turnsRemaining: 149 }];
    expect((await stream.rest()).slice(2)).toMatchObject(ending);
    expect(await follower.rest()).toMatchObject(ending);
    expect(await exited).toBe(0);
    expect(await (await there.resume('turn', 2)).rest()).toMatchObject(ending);
  });

  it.each([true, false])('recovers when Redis restarts (its data kept: %s)', async (persistent) => {
    const { redis, puppet, here, there, stream, call, follower } = await setUp({ persistent });
    await redis.kill();
    call.say('two');
    expect(await refusalOf(await there.ask('during'))).toEqual([503, 'unavailable']);
    await redis.revive();
    expect(await follower.next()).toEqual({ id: 3, type: 'text', text: 'two' });
    call.end();
    const events = await stream.rest();
    expect(events.at(-1)).toMatchObject({ id: 4, type: 'done', turnsRemaining: persistent ? 149 : 150 });
    expect(await follower.rest()).toEqual(events.slice(3));
    expect(await (await there.resume('turn')).rest()).toEqual(events);

    const after = await there.ask('after');
    await puppet.call('after');
    await here.stop('after');
    expect((await after.rest()).at(-1)).toMatchObject({ type: 'done', stopped: true });
    expect(puppet.callsFor('during')).toEqual([]);
  });

  it('refuses a turn instead of hanging while Redis is frozen', async () => {
    const { redis, puppet, here, there } = await setUp();
    redis.signal('SIGSTOP');
    expect(await refusalOf(await there.ask('frozen'))).toEqual([503, 'unavailable']);
    redis.signal('SIGCONT');
    await expect.poll(() => there.stop('frozen'), PATIENCE).toBe(404);
    expect((await here.ask('frozen')).status).toBe(200);
    await puppet.call('frozen');
  });

  it('opens no Redis connection for a client', async () => {
    const { redis, there } = await setUp();
    await Promise.all(Array.from({ length: 50 }, () => there.resume('turn').then(({ next }) => next())));
    const probe = await connectRedis(redis.url, () => {});
    onTestFinished(probe.close);
    // Two for each node, and two for this probe.
    expect(await probe.send('INFO', 'clients')).toMatch(/connected_clients:6\b/);
  });
});
