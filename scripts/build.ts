import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { effectIds } from '../src/effects/registry';
import { buildCommand } from './build/command';
import { buildEmbed } from './build/embeds';
import { buildPackage } from './build/package';

const INPUTS = [
  'src',
  'public',
  'scripts/build',
  'scripts/build.ts',
  'index.html',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
];
const STAMP = '.cache/built-from';

function fingerprint(): string {
  const hash = createHash('sha1');
  const add = (path: string) => {
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  INPUTS.filter(existsSync).forEach(add);
  return hash.digest('hex');
}

const sources = fingerprint();
const isCurrent = [STAMP, 'dist', 'lib'].every(existsSync) && readFileSync(STAMP, 'utf8') === sources;

if (!isCurrent || !process.argv.includes('--if-stale')) {
  // `npm pack` runs this, and its standard output is the tarball's name.
  console.error('Building…');
  rmSync(STAMP, { force: true });
  await build({ logLevel: 'warn' });
  for (const id of effectIds) await buildEmbed(id);
  // The command's build empties lib/, so it goes first.
  await buildCommand();
  await buildPackage();
  mkdirSync('.cache', { recursive: true });
  writeFileSync(STAMP, sources);
}
