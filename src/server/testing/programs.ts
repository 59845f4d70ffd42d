import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';

/** Starts a program and waits for its output to match. */
export async function startProgram(
  command: string,
  args: string[],
  ready: RegExp,
  { env = {}, cwd = '.' } = {},
) {
  // Debian keeps nginx where an ordinary user's PATH does not look.
  const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter);
  const child = spawn(command, args, { cwd, env: { PATH, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let output = '';
  const match = await new Promise<RegExpMatchArray>((resolve, reject) => {
    const hear = (chunk: Buffer) => {
      const found = (output += chunk).match(ready);
      if (found) resolve(found);
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    exited.then(
      () => reject(new Error(`${command} ended early:\n${output}`)),
      (cause) => reject(new Error(`${command} is needed but could not be started.`, { cause })),
    );
  });
  return {
    match,
    signal: (name: NodeJS.Signals) => child.kill(name),
    /** Gives the exit code. */
    async end(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
