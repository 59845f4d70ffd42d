// Plain JavaScript with no imports from packages: it runs before any is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

// An argument names another folder with a package.json of its own.
process.chdir(process.argv[2] ?? '.');

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');

const isCurrent = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
});

if (!isCurrent) {
  console.log('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
