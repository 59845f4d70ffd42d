import { accessSync, appendFileSync, constants, realpathSync, statSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { LookError } from '../params/look';
import { MAX_FILE_BYTES, readLookFile } from '../snippets/look-file';
import { FORMAT_NAMES, FORMATS, type Format } from './formats';
import { InputError, reasonOf } from './input-error';

export interface Output {
  /** A pipe or a terminal is not: what was written there cannot be taken back. */
  isFile: boolean;
  /** Makes this the whole content. */
  replace(text: string): Promise<void>;
  append(text: string): void;
}

export function formatOf(path: string): Format {
  const extension = extname(path).toLowerCase();
  const format = FORMAT_NAMES.find((name) => FORMATS[name].some((known) => known === extension));
  if (format) return format;
  throw new InputError(`Say what to write in a ${extension} file, with --format ${FORMAT_NAMES.join('|')}.`);
}

/** One look may take another's place, but not that of a collection, or of one that this version cannot read. */
async function reasonToKeep(path: string, size: number): Promise<string | undefined> {
  if (size > MAX_FILE_BYTES) return 'it is too large to be one look, and would be lost';
  const text = await readFile(path, 'utf8');
  try {
    const { readings, skipped } = readLookFile(text);
    const count = readings.length + skipped.length;
    if (count > 1) return `it holds ${count} looks, which would be lost`;
  } catch (fault) {
    if (fault instanceof LookError && fault.isNewer) return 'it holds a look from a newer version';
    if (/^\s*\[\s*\{/.test(text)) return 'it holds a list that cannot be read, and would be lost';
  }
}

const stream = (write: (text: string) => void): Output => ({
  isFile: false,
  replace: async (text) => write(text),
  append: write,
});

/** Finds out now, before a model is paid, whether `path` can be written. It changes nothing yet. */
export async function openOutput(path: string): Promise<Output> {
  if (path === '-' || path === '/dev/stdout') return stream((text) => process.stdout.write(text));
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
    if (existing) accessSync(path, constants.W_OK);
    if (existing && !existing.isFile()) return stream((text) => appendFileSync(path, text));
    const reason = existing && (await reasonToKeep(path, existing.size));
    if (reason) throw new Error(reason);
    const target = existing ? realpathSync(path) : path;
    accessSync(dirname(target), constants.W_OK);
    return {
      isFile: true,
      // By renaming, so that neither a watcher nor a full disk ever meets half a file.
      async replace(text) {
        const draft = `${target}.${process.pid}.tmp`;
        try {
          await writeFile(draft, text, { mode: existing?.mode });
          await rename(draft, target);
        } finally {
          await rm(draft, { force: true });
        }
      },
      append: (text) => appendFileSync(target, text),
    };
  } catch (fault) {
    throw new InputError(`Cannot write ${path}: ${reasonOf(fault)}.`);
  }
}
