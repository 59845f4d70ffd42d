import { createReadStream } from 'node:fs';
import type { EffectId } from '../effects/registry';
import { checkCore, describeCoreErrors } from '../params/core-check';
import { LookError, type LookReading } from '../params/look';
import { foldName } from '../params/typed-text';
import { decodeLook } from '../snippets/link';
import { MAX_FILE_BYTES, readLookFile, type LookFile } from '../snippets/look-file';
import { InputError, reasonOf } from './input-error';

const linkToken = (text: string) => /^\s*https?:\/\/[^#]*#.*[?&]look=([^&]*)/is.exec(text)?.[1];

/** The looks in JSON text, or in a Studio link, which is decoded and never fetched. Throws a LookError. */
export async function readLooks(text: string): Promise<LookFile> {
  const token = linkToken(text);
  return token === undefined ? readLookFile(text) : { readings: [await decodeLook(token)], skipped: [] };
}

/** Counts as it reads, since a pipe has no size to ask for. */
async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new LookError(`It is over the limit of ${MAX_FILE_BYTES / 1e6} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** The one look meant, with a core that is known to finish. Throws a LookError. */
export function chooseLook({ readings, skipped }: LookFile, id?: EffectId, name?: string) {
  const describe = (some: LookReading[]) =>
    some.map(({ look }) => (look.name ? `“${look.name}” (${look.effect})` : look.effect)).join(', ');
  const matching = readings.filter(
    ({ look }) => (!id || look.effect === id) && (!name || foldName(look.name ?? '') === foldName(name)),
  );
  const [reading] = matching;
  if (!reading) {
    const wanted = `${id ?? 'such'} look${name ? ` named “${name}”` : ''}`;
    throw new LookError([`It has no ${wanted}, only ${describe(readings)}.`, ...skipped].join(' '));
  }
  if (matching.length > 1) {
    const advice = id ? 'Choose one with --name.' : 'Give only one.';
    throw new LookError(`It has several looks: ${describe(matching)}. ${advice}`);
  }
  const problem = checkCore(reading.look.values.core as string);
  if (problem) throw new LookError(`Its core cannot be used. ${describeCoreErrors([problem])}`);
  return { look: reading.look, notes: [...skipped, ...reading.notes] };
}

/** What `--from` names: a file, `-` for standard input, or a link. */
export async function loadLook(source: string, id: EffectId, name?: string): Promise<LookReading<EffectId>> {
  const isLink = /^\s*https?:\/\//i.test(source);
  if (isLink && !linkToken(source)) throw new InputError('That link holds no look. Copy one with Share.');
  try {
    return chooseLook(await readLooks(isLink ? source : await readText(source)), id, name);
  } catch (fault) {
    const where = isLink ? 'the link' : source === '-' ? 'standard input' : source;
    const why = fault instanceof LookError ? `. ${fault.message}` : `: ${reasonOf(fault)}.`;
    // A JSON error quotes the file, line breaks and all.
    throw new InputError(`Cannot read ${where}${why.replace(/\s+/g, ' ')}`);
  }
}
