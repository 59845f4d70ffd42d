import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { effectIds, effects, type EffectId } from '../effects/registry';
import { checkCore, describeCoreErrors } from '../params/core-check';
import { LookError, type LookReading } from '../params/look';
import { attributeName } from '../params/attributes';
import { decodeLook } from '../snippets/link';
import { MAX_FILE_BYTES, readLookFile, type LookFile } from '../snippets/look-file';

/** The user's arguments or files cannot be used. The message says how to mend them. */
export class InputError extends Error {}

/** "no such file or directory", without the code and call that Node puts round it. */
export const reasonOf = (fault: unknown) =>
  getSystemErrorMap().get((fault as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? (fault as Error).message;

const loosely = (text: string) => text.normalize('NFKC').trim().toLowerCase();

/** An effect by its id, its label or its tag. */
export function findEffect(name: string): EffectId {
  const namesOf = (id: EffectId) => [id, effects[id].guide.label, `sheen-${id}`].map(loosely);
  const id = effectIds.find((id) => namesOf(id).includes(loosely(name)));
  if (id) return id;
  throw new InputError(`There is no effect called “${name.slice(0, 40)}”. Use ${effectIds.join(', ')}.`);
}

/** Parameters by their keys, attributes or labels. */
export function findParams(id: EffectId, names: readonly string[]): string[] {
  const { params } = effects[id].guide;
  return names.map((name) => {
    const isNamed = (spelling: string) => loosely(spelling) === loosely(name);
    const keys = Object.keys(params);
    const key =
      keys.find((key) => isNamed(key) || isNamed(attributeName(key))) ??
      keys.find((key) => isNamed(params[key]!.label));
    if (key) return key;
    throw new InputError(`${id} has no parameter “${name.slice(0, 40)}”. It has ${keys.join(', ')}.`);
  });
}

const linkToken = (text: string) => /^\s*https?:\/\/[^#]*#.*[?&]look=([^&]*)/is.exec(text)?.[1];

/** The looks in JSON text, or in a Studio link, which is decoded and never fetched. Throws a LookError. */
export async function readLooks(text: string): Promise<LookFile> {
  const token = linkToken(text);
  return token === undefined ? readLookFile(text) : { readings: [await decodeLook(token)], skipped: [] };
}

/** Counts as it reads, since a pipe has no size to ask for. */
export async function readText(path: string): Promise<string> {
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
    ({ look }) => (!id || look.effect === id) && (!name || loosely(look.name ?? '') === loosely(name)),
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
