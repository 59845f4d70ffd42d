import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, it } from 'vitest';
import type { TurnLimits } from '../turns/turn-log';
import { clientOf, newUser, refusalOf, SIGN_IN } from './client';
import { CALL_USAGE } from './puppet-provider';
import { PATIENCE, startPuppet, type Puppet } from './puppet-server';

/** Starts a platform with `puppetProvider`. Where it can have several nodes, the two addresses differ. */
export type Deploy = (
  puppetUrl: string,
  env: Record<string, string>,
  limits: Partial<TurnLimits>,
) => Promise<{ urls: [string, string]; close(): Promise<unknown> }>;

function useDeployment(deploy: Deploy, env: Record<string, string>, limits: Partial<TurnLimits> = {}) {
  let puppet: Puppet;
  let deployment: Awaited<ReturnType<Deploy>>;
  beforeAll(async () => {
    puppet = await startPuppet();
    deployment = await deploy(puppet.url, { ...SIGN_IN, ...env }, limits);
  }, 60_000);
  afterAll(() => puppet.close().then(deployment?.close), 60_000);

  return async () => {
    const [here, there] = await newUser(...deployment.urls);
    const id = randomUUID();
    const begin = async (turnId = id) => ({
      stream: await here.ask(turnId),
      call: await puppet.call(turnId),
    });
    return { id, here, there, puppet, begin, urls: deployment.urls };
  };
}

const idsOf = (events: Record<string, unknown>[]) => events.map(({ id }) => id);

/** What every platform's turn log must do, seen through the protocol. */
export function describePlatform(name: string, deploy: Deploy) {
  describe.concurrent(`turns on ${name}`, () => {
    const setUp = useDeployment(deploy, { SHEEN_USER_TURNS: '3' });

    it('streams each event as it comes, numbered from 1', async ({ expect }) => {
      const { id, begin } = await setUp();
      const { stream, call } = await begin();
      expect(Object.fromEntries(stream.response.headers)).toMatchObject({
        'content-type': 'text/event-stream; charset=utf-8',
        'cache-control': 'no-store, no-transform',
        'x-accel-buffering': 'no',
      });
      expect(stream.response.headers.has('content-encoding')).toBe(false);
      expect(await stream.next()).toMatchObject({ id: 1, type: 'start', turnId: id, provider: 'puppet' });
      call.say('柔和\n\ndata: 🌈');
      expect(await stream.next()).toEqual({ id: 2, type: 'text', text: '柔和\n\ndata: 🌈' });
      call.end();
      expect(await stream.rest()).toEqual([
        { id: 3, type: 'done', usage: CALL_USAGE, turnsRemaining: 2, budgetRemainingUsd: 2.99 },
      ]);
    });

    it('runs on without its client, is billed, and resumes after the last id', async ({ expect }) => {
      const { id, there, begin } = await setUp();
      const { stream, call } = await begin();
      await stream.next();
      await stream.leave();
      call.say('a', 'a');
      const resumed = await there.resume(id, 2);
      expect(await resumed.next()).toEqual({ id: 3, type: 'text', text: 'a' });
      await resumed.leave();
      call.end();
      expect(await (await there.resume(id, 3)).rest()).toMatchObject([{ id: 4, budgetRemainingUsd: 2.99 }]);
      expect(idsOf(await (await there.resume(id)).rest())).toEqual([1, 2, 3, 4]);
      expect(await (await there.resume(id, 4)).rest()).toEqual([]);
      expect(await (await there.resume(id, 99)).rest()).toEqual([]);
    });

    it('keeps a long reply in order', async ({ expect }) => {
      const { id, there, begin } = await setUp();
      const { stream, call } = await begin();
      const pieces = Array.from({ length: 700 }, (_, index) => `${index} `);
      const follower = await there.resume(id);
      call.say(...pieces);
      call.end();
      const events = await stream.rest();
      expect(events.slice(1, -1).map(({ text }) => text)).toEqual(pieces);
      expect(await follower.rest()).toEqual(events);
      expect(await (await there.resume(id, 300)).rest()).toEqual(events.slice(300));
    });

    it('joins a repeated turn id, and calls the model once', async ({ expect }) => {
      const { id, here, there, puppet } = await setUp();
      const streams = await Promise.all([here, there, here, there].map((client) => client.ask(id)));
      (await puppet.call(id)).end();
      const [first, ...others] = await Promise.all(streams.map((stream) => stream.rest()));
      expect(first).toMatchObject([{ type: 'start' }, { type: 'done', turnsRemaining: 2 }]);
      expect(others).toEqual([first, first, first]);
      expect(await (await there.ask(id, { 'last-event-id': '1' })).rest()).toEqual(first.slice(1));
      expect(puppet.callsFor(id)).toHaveLength(1);
    });

    it('stops the turn and the model call', async ({ expect }) => {
      const { id, there, begin } = await setUp();
      const { stream, call } = await begin();
      expect(await there.stop(id)).toBe(204);
      expect(await stream.rest()).toMatchObject([{ type: 'start' }, { type: 'done', stopped: true }]);
      await call.hungUp;
      expect(await there.stop(id)).toBe(204);
    });

    it("lets nobody read or stop another's turn", async ({ expect }) => {
      const { id, begin, urls } = await setUp();
      const { stream, call } = await begin();
      for (const other of await newUser(...urls)) {
        expect(await refusalOf(await other.resume(id))).toEqual([404, 'unknown_turn']);
        expect(await other.stop(id)).toBe(404);
      }
      expect(await refusalOf(await clientOf(urls[1]).resume(id))).toEqual([401, 'not_authenticated']);
      call.end();
      expect((await stream.rest()).at(-1)).not.toHaveProperty('stopped');
    });

    it('ends an exception in one error event with no internals', async ({ expect }) => {
      const { stream, call } = await (await setUp()).begin();
      call.crash('sk-secret');
      const events = await stream.rest();
      const { traceId } = events[0];
      expect(events.slice(1)).toMatchObject([{ type: 'error', code: 'internal', retryable: true, traceId }]);
      expect(JSON.stringify(events)).not.toContain('sk-secret');
    });

    it('holds a cap against concurrent turns, and keeps nothing of a refused one', async ({ expect }) => {
      const { here, there, puppet } = await setUp();
      const ids = Array.from({ length: 20 }, () => randomUUID());
      const streams = await Promise.all(ids.map((id, index) => (index % 2 ? here : there).ask(id)));
      const refused = streams.filter(({ status }) => status !== 200);
      expect(await Promise.all(refused.map(refusalOf))).toEqual(Array(17).fill([429, 'turn_cap_reached']));
      const refusedId = ids[streams.indexOf(refused[0])];
      expect((await here.resume(refusedId)).status).toBe(404);
      expect(puppet.callsFor(refusedId)).toEqual([]);

      const calmer = [{ role: 'user', text: 'calmer' }];
      const free = await here.post({
        library: 'beam',
        messages: calmer,
        turnId: refusedId,
        provider: 'tuner',
      });
      expect((await free.rest())[0]).toMatchObject({ provider: 'tuner' });
    });
  });

  describe.concurrent(`limits on ${name}`, () => {
    const heartbeatMs = 100;
    const setUp = useDeployment(
      deploy,
      { SHEEN_USER_TURNS_PER_MINUTE: '2' },
      { heartbeatMs, unreadMs: 3000, runMs: 4000 },
    );
    const setUpForgetful = useDeployment(deploy, {}, { heartbeatMs, unreadMs: 1500, keepMs: 2500 });

    it('sends comments in a silence, and ends a turn that runs too long', async ({ expect }) => {
      const { id, there, begin } = await setUp();
      const { stream, call } = await begin();
      await stream.leave();
      const resumed = await there.resume(id, 1);
      expect(await resumed.item()).toEqual({ type: 'comment' });
      expect(await resumed.rest()).toMatchObject([{ id: 2, type: 'error', code: 'timeout' }]);
      await call.hungUp;
    });

    it('stops a turn that nobody reads, and later forgets it', async ({ expect }) => {
      const { id, there, begin } = await setUpForgetful();
      const { stream, call } = await begin();
      await stream.leave();
      await call.hungUp;
      expect(await (await there.resume(id, 1)).rest()).toMatchObject([{ type: 'done', stopped: true }]);
      await expect.poll(() => there.stop(id), PATIENCE).toBe(404);
    });

    it("limits the rate of each user's paid turns", async ({ expect }) => {
      const { here, there } = await setUp();
      const streams = await Promise.all([here, there, here, there].map((client) => client.ask(randomUUID())));
      const refused = streams.filter(({ status }) => status !== 200);
      expect(await Promise.all(refused.map(refusalOf))).toEqual(Array(2).fill([429, 'rate_limited']));
      expect((await (await setUp()).begin()).stream.status).toBe(200);
    });
  });
}
