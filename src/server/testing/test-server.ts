import { onTestFinished } from 'vitest';
import type { BackendOptions } from '../node/backend';
import { startServer } from '../node/server';
import { temporaryFolder } from './folder';
import { puppetProvider } from './puppet-provider';
import { startPuppet } from './puppet-server';

/** A server with a data folder of its own, whose log lines are kept. */
export async function openServer(env: Record<string, string> = {}, options: BackendOptions = {}) {
  const folder = await temporaryFolder();
  const logs: Record<string, unknown>[] = [];
  const server = await startServer(
    { PORT: '0', SHEEN_DATA_DIR: folder.path, ...env },
    { log: (level, event, fields) => logs.push({ level, event, ...fields }), ...options },
  ).catch(async (fault) => {
    await folder.remove();
    throw fault;
  });
  return { url: server.url, logs, dataDir: folder.path, close: () => server.close().then(folder.remove) };
}

/** A server for the running test, with the built-in tuner unless told otherwise. */
export async function testServer(...args: Parameters<typeof openServer>) {
  const server = await openServer(...args);
  onTestFinished(server.close);
  return server;
}

/** A server for the running test, with a paid provider that the test speaks for. */
export async function puppetServer(env: Record<string, string> = {}, options: BackendOptions = {}) {
  const puppet = await startPuppet();
  const server = await testServer(env, { provider: puppetProvider(puppet.url), ...options });
  // These hooks run last first, so no turn is left for the server to wait for.
  onTestFinished(puppet.close);
  return { ...server, puppet };
}
