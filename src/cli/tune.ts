import type { ChatEvent } from '../agent/client/events';
import { SettingError } from '../agent/settings';
import { effects } from '../effects/registry';
import { createLook } from '../params/look';
import { defaultsOf } from '../params/spec';
import { loadEnv } from '../server/node/env';
import { Refused } from '../server/refusal';
import { readAddress, studioUrlOf } from './addresses';
import { EXIT } from './exit-codes';
import type { Format } from './formats';
import { InputError } from './input-error';
import { loadLook } from './look-input';
import { lookAs } from './look-text';
import { findEffect, findParams } from './names';
import { formatOf, openOutput } from './output';
import { agentFor, Tuning } from './tuning';

interface Flags {
  from?: string;
  name?: string;
  out?: string;
  format?: Format;
  lock?: string;
  url?: string;
}

/** How long a stopped turn has to wind up. */
const STOP_WAIT_MS = 3000;

/** Neither a model nor a file may send escape sequences to the terminal. */
const plain = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '');
const warn = (text: string) => console.error(plain(text));

function stopOnSignal(): AbortSignal {
  const stopper = new AbortController();
  function stop(code: number) {
    stopper.abort(code);
    setTimeout(() => process.exit(code), STOP_WAIT_MS).unref();
  }
  process.on('SIGINT', () => stop(EXIT.interrupted));
  process.on('SIGTERM', () => stop(EXIT.terminated));
  // The reader has gone, as `head` does.
  process.stdout.on('error', () => stop(EXIT.brokenPipe));
  return stopper.signal;
}

/** Everything that can be wrong with the arguments is found here, before the agent is asked. */
async function prepare(site: string, effect: string, request: string, flags: Flags) {
  const env = loadEnv();
  const id = findEffect(effect);
  if (!request.trim()) throw new InputError('Say what to change, such as "calmer, ocean".');
  if (flags.name && !flags.from) throw new InputError('--name chooses among the looks in --from.');
  const locked = findParams(id, flags.lock?.split(',').filter((name) => name.trim()) ?? []);
  const url = flags.url === undefined ? undefined : readAddress(flags.url, '--url');
  const { look, notes } =
    flags.from === undefined
      ? { look: createLook(id, defaultsOf(effects[id].spec)), notes: [] }
      : await loadLook(flags.from, id, flags.name);
  notes.forEach(warn);
  const path = flags.out ?? (flags.format && '-');
  if (path === '') throw new InputError('--out needs the name of a file.');
  return {
    path,
    format: flags.format ?? formatOf(path ?? ''),
    output: path === undefined ? undefined : await openOutput(path),
    places: { site, studioUrl: studioUrlOf(env, url) },
    tuning: new Tuning(look, request, locked),
    agent: await agentFor(env, url),
  };
}

async function run({ path, format, output, places, tuning, agent }: Awaited<ReturnType<typeof prepare>>) {
  const signal = stopOnSignal();
  // Standard output carries the reply, unless it is wanted for the result.
  const speaker = output && !output.isFile ? process.stderr : process.stdout;
  let isMidLine = false;
  function say(text: string) {
    speaker.write(plain(text));
    if (text) isMidLine = !text.endsWith('\n');
  }
  const save = async () => format !== 'events' && output?.replace(await lookAs(tuning.look, format, places));

  let last!: ChatEvent;
  if (format === 'events') await output?.replace('');
  for await (const event of tuning.run(agent, signal)) {
    last = event;
    if (format === 'events') output?.append(JSON.stringify(event) + '\n');
    if (event.type === 'text') say(event.text);
    if (event.type === 'params' && output?.isFile) await save();
  }

  const { changes, notes } = tuning;
  if (isMidLine) say('\n');
  if (changes.length) say(`\n${changes.map((change) => `  ${change}\n`).join('')}`);
  notes.forEach(warn);
  if (signal.aborted || last.type !== 'done' || last.stopped) {
    if (signal.reason === EXIT.brokenPipe) return EXIT.brokenPipe;
    warn(last.type === 'error' ? last.message : 'Stopped.');
    if (last.type === 'error' && last.code === 'not_authenticated') warn('Put your token in SHEEN_TOKEN.');
    if (changes.length && output?.isFile) warn(`${path} has the changes made so far.`);
    return signal.aborted ? (signal.reason as number) : EXIT.failed;
  }
  await save();
  if (last.truncated) warn('The reply reached the model’s output limit.');
  if (last.usage?.costUsd) warn(`This turn cost $${last.usage.costUsd.toFixed(4)}.`);
  if (!changes.length) warn('Nothing changed.');
  if (output?.isFile) warn(`Wrote ${path}.`);
  return changes.length ? EXIT.changed : EXIT.unchanged;
}

export async function tune(site: string, effect: string, request: string, flags: Flags): Promise<void> {
  try {
    process.exitCode = await run(await prepare(site, effect, request, flags));
  } catch (fault) {
    warn((fault as Error).message);
    const isBadInput = [InputError, SettingError, Refused].some((kind) => fault instanceof kind);
    process.exitCode = isBadInput ? EXIT.badInput : EXIT.failed;
  }
}
