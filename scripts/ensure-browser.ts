import { spawnSync } from 'node:child_process';
import { findBrowser } from './browser';

const installers = ['npx playwright install --no-shell chromium'];
if (process.getuid?.() === 0) installers.push('apt-get update -qq && apt-get install -y -qq chromium');

for (const command of installers) {
  if (findBrowser()) break;
  console.log(`No Chromium or Chrome found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', timeout: 300_000 });
}

if (!findBrowser()) {
  console.error(
    'The tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), ' +
      'or set CHROME_PATH to its executable.',
  );
  process.exit(1);
}
