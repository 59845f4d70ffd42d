import assert from 'node:assert/strict';
import { Argument, program } from 'commander';
import { embedChecks } from './embeds';
import { engines, whatIsMissing, type EngineName } from './engines';
import { exportChecks } from './exports';
import { openSession, OUTPUT, type Session } from './session';
import { serveWatchedSite } from './site';
import { studioChecks } from './studio';

/** A quiet console means nothing unless a noisy one is heard. */
async function checkConsoleIsHeard(session: Session): Promise<void> {
  await session.open('plain.html', 800, 600);
  await session.run(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    gl.compileShader(gl.createShader(gl.VERTEX_SHADER));
    gl.enable(0);
    console.warn('A planted warning');
  });
  assert.match(String(await session.complaints()), /planted.*WebGL error/);
}

const all = Object.keys(engines) as EngineName[];
program
  .name('npm run check:browsers --')
  .addArgument(new Argument('[browsers...]').choices(all))
  .option('--only <text>', 'run the checks whose names contain this', '')
  .parse();
const names = all.filter((name) => !program.args.length || program.args.includes(name));
const checks = Object.entries({
  'console is heard': checkConsoleIsHeard,
  ...embedChecks,
  ...studioChecks,
  ...exportChecks,
}).filter(([title]) => title.includes(program.opts().only));
if (!checks.length) program.error('No check has that in its name.');

function fail(title: string, problems: string[]): void {
  process.exitCode = 1;
  console.log(`  FAIL  ${title}${[...new Set(problems)].map((problem) => `\n        ${problem}`).join('')}`);
}

async function checkBrowser(name: EngineName, site: string): Promise<void> {
  const session = await openSession(name, site);
  console.log(`${name} ${session.version}`);
  try {
    for (const [title, check] of checks) {
      const problems: string[] = [];
      const note = await check(session).catch((error) => void problems.push(String(error)));
      problems.push(...(await session.complaints()));
      if (!problems.length) console.log(`  ok    ${title}${note ? `: ${note}` : ''}`);
      else {
        fail(title, problems);
        await session.photograph(`failed-${title.replace(/\W+/g, '-')}`);
      }
    }
  } finally {
    await session.driver.quit();
  }
}

const site = await serveWatchedSite();
for (const name of names) {
  const missing = whatIsMissing(name);
  if (missing.length) fail(`${name} cannot run`, missing);
  else await checkBrowser(name, site.url).catch((error) => fail(`${name} stopped`, [String(error)]));
}
site.close();
console.log(`Screenshots, exported files and logs are in ${OUTPUT}/`);
