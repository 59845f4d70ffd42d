import { temporaryFolder } from '../../testing/folder';
import { freePort } from '../../testing/loopback';
import { startProgram } from '../../testing/programs';

/** A real redis-server of our own on a free loopback port. */
export async function startRedis({ persistent = false } = {}) {
  const [port, folder] = await Promise.all([freePort(), temporaryFolder()]);
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder.path, '--save', ''];
  if (persistent) args.push('--appendonly', 'yes', '--appendfsync', 'always');
  const launch = () => startProgram('redis-server', args, /Ready to accept connections/);
  let program = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    kill: () => program.end(),
    signal: (name: NodeJS.Signals) => program.signal(name),
    revive: async () => void (program = await launch()),
    close: () => program.end().then(folder.remove),
  };
}
