import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { Miniflare } from 'miniflare';
import { unstable_getMiniflareWorkerOptions as optionsFrom } from 'wrangler';
import { temporaryFolder } from '../../testing/folder';

const CONFIG = 'deploy/cloudflare/wrangler.jsonc';

/** The script that `wrangler deploy` would upload for this entry. */
export async function bundle(entry: string): Promise<string> {
  const folder = await temporaryFolder();
  const args = ['deploy', entry, '--config', CONFIG, '--dry-run', '--outdir', folder.path];
  await promisify(execFile)(process.execPath, ['node_modules/wrangler/bin/wrangler.js', ...args]);
  const script = await readFile(join(folder.path, basename(entry).replace(/ts$/, 'js')), 'utf8');
  await folder.remove();
  return script;
}

/** Runs a script in real workerd, with the deployment's own bindings. */
export async function startWorkerd(script: string, bindings: object, moreObjects = {}) {
  const { workerOptions } = optionsFrom(CONFIG);
  const folder = await temporaryFolder();
  const logs: Record<string, unknown>[] = [];
  const launch = () =>
    new Miniflare({
      ...workerOptions,
      modules: [{ type: 'ESModule', path: 'worker.js', contents: script }],
      bindings,
      durableObjects: { ...workerOptions.durableObjects, ...moreObjects },
      durableObjectsPersist: folder.path,
      cf: false,
      host: '127.0.0.1',
      handleRuntimeStdio(output, errors) {
        errors.resume();
        createInterface(output).on('line', (line) => line.startsWith('{') && logs.push(JSON.parse(line)));
      },
    });
  const worker = {
    logs,
    miniflare: launch(),
    url: '',
    /** Loses everything but what the objects have stored. */
    async restart() {
      await worker.miniflare.dispose();
      worker.miniflare = launch();
      worker.url = (await worker.miniflare.ready).origin;
    },
    close: () => worker.miniflare.dispose().then(folder.remove),
  };
  worker.url = (await worker.miniflare.ready).origin;
  return worker;
}
