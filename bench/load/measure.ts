import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRedis } from '../../src/server/redis/testing/redis-server';
import { within } from '../../src/server/within';
import { quantile } from '../harness/report';
import type { Row } from '../harness/types';
import { openTurn, type Reader } from './reader';
import { KEEP_MS, TOKEN_MS, type Command } from './script';

const CONNECTING_AT_ONCE = 50;
const WARM_UP_STREAMS = 200;
const PROBE_MS = 5_000;
const TIME_LIMIT_MS = 200_000;

async function startNode(redisUrl = '') {
  const execArgv = ['--import', 'tsx', '--expose-gc'];
  const child = fork(new URL('node.ts', import.meta.url), [redisUrl], { execArgv });
  const answer = async () => (await within(60_000, once(child, 'message')))[0];
  const url: string = await answer();
  const send = (command: Command): Promise<{ heap: number; rss: number }> => (child.send(command), answer());
  return { url, send, close: () => child.kill('SIGKILL') };
}

type Node = Awaited<ReturnType<typeof startNode>>;

/** With two nodes, half of the turns are read from the node that does not run them. */
async function openStreams(count: number, nodes: Node[]): Promise<Reader[]> {
  const readers: Reader[] = [];
  const urlOf = (index: number) => nodes[index % nodes.length]!.url;
  let opened = 0;
  const connect = async () => {
    for (let index; (index = opened++) < count;) {
      readers.push(await openTurn('count', urlOf(index), urlOf(index >> 1)));
    }
  };
  await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, connect));
  return readers;
}

/** As a client sees it, so the connection and the client's own load are included. */
async function firstEventP95(url: string): Promise<number> {
  const times: number[] = [];
  for (const end = Date.now() + PROBE_MS; Date.now() < end;) {
    times.push((await openTurn('probe', url)).firstEventMs);
    await sleep(10);
  }
  return quantile(times, 0.95);
}

async function run(streams: number, nodes: Node[]): Promise<Row[]> {
  const tell = (command: Command) => Promise.all(nodes.map((node) => node.send(command)));
  const countWhole = async (readers: Reader[]) =>
    (await Promise.all(readers.map(({ isWhole }) => isWhole))).filter(Boolean).length;
  const expire = () => sleep(KEEP_MS + 500);
  const memory = async () =>
    (await tell('measure')).reduce((sum, { heap, rss }) => ({ heap: sum.heap + heap, rss: sum.rss + rss }));

  await countWhole(await openStreams(WARM_UP_STREAMS, nodes)).then(expire);
  const before = await memory();
  await tell('hold');
  const readers = await openStreams(streams, nodes);
  await sleep(TOKEN_MS);
  const during = await memory();
  const delay = await firstEventP95(nodes[0]!.url);
  await tell('release');
  const whole = await countWhole(readers);
  const after = await expire().then(memory);

  const name = `${streams.toLocaleString('en')} streams, ${nodes.length > 1 ? 'two nodes with Redis' : 'one process'}`;
  const each = (kind: 'heap' | 'rss') => (during[kind] - before[kind]) / streams / 1000;
  const left = (kind: 'heap' | 'rss') => (after[kind] - before[kind]) / 1e6;
  const rows: Row[] = [
    { label: 'complete and in order', unit: 'streams', ours: whole, goal: { atLeast: streams } },
    { label: 'heap a stream', unit: 'kB', ours: each('heap'), goal: { atMost: 50 } },
    {
      label: 'resident memory a stream',
      unit: 'kB',
      ours: each('rss'),
      goal: streams >= 10_000 ? { atMost: 50 } : undefined,
    },
    { label: 'heap above the start, after expiry', unit: 'MB', ours: left('heap') },
    { label: 'resident above the start, after expiry', unit: 'MB', ours: left('rss') },
    {
      label: 'first event, p95',
      unit: 'ms',
      ours: delay,
      goal: streams <= 1000 ? { atMost: 20 } : undefined,
    },
  ];
  return rows.map((row) => ({ ...row, label: `${name}: ${row.label}` }));
}

/** Starts its own servers on loopback, loads them, and ends them. It can be aimed at nothing else. */
export async function measureLoad(streams: number, { withRedis = false } = {}): Promise<Row[]> {
  const redis = withRedis ? await startRedis() : undefined;
  const nodes: Node[] = [];
  try {
    while (nodes.length < (redis ? 2 : 1)) nodes.push(await startNode(redis?.url));
    return await within(TIME_LIMIT_MS, run(streams, nodes));
  } finally {
    for (const node of nodes) node.close();
    await redis?.close();
  }
}
