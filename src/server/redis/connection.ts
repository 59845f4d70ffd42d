import { createClient } from 'redis';
import { SettingError } from '../../agent/settings';
import { describeFault, type Log } from '../log';
import { within } from '../within';

const START_MS = 5_000;
/** The client times out only commands that it has not sent, so a frozen server would hang the rest. */
const REPLY_MS = 5_000;

function openClient(url: string, log: Log) {
  const client = createClient({
    url,
    // While Redis is away, commands fail at once instead of piling up.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (attempt) => Math.min(50 * 2 ** attempt, 500) },
  });
  let isUp = false;
  client.on('ready', () => (isUp = true));
  client.on('error', (fault) => {
    if (isUp) log('error', 'redis_lost', describeFault(fault));
    isUp = false;
  });
  return client;
}

/** A process's two connections, however many clients it serves: one for commands, one for messages. */
export async function connectRedis(url: string, log: Log) {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new SettingError('REDIS_URL must be an address such as redis://127.0.0.1:6379.');
  }
  const [commands, messages] = [openClient(url, log), openClient(url, log)];
  const close = () => [commands, messages].forEach((client) => client.isOpen && client.destroy());
  await within(START_MS, Promise.all([commands.connect(), messages.connect()])).catch(() => {
    close();
    throw new SettingError(`Cannot connect to Redis at ${new URL(url).host}. Check REDIS_URL.`);
  });

  const send = <T>(...args: (string | number)[]) =>
    within(REPLY_MS, commands.sendCommand<T>(args.map(String)));
  return {
    send,
    /** Runs a Lua script, atomically. */
    run: <T>(script: string, keys: string[], args: (string | number)[]) =>
      send<T>('EVAL', script, keys.length, ...keys, ...args),
    listen: (channel: string, hear: (message: string) => void) =>
      within(REPLY_MS, messages.subscribe(channel, hear)),
    unlisten: (channel: string, hear: (message: string) => void) =>
      void messages.unsubscribe(channel, hear).catch(() => {}),
    onReconnect: (listener: () => void) => void commands.on('ready', listener),
    close,
  };
}

export type Redis = Awaited<ReturnType<typeof connectRedis>>;
