import { effects, isEffectId, type EffectId } from '../effects/registry';
import { hostSpec } from '../params/host';
import { isRecord } from '../params/record';
import { LookError, readLook, type Look, type LookReading } from '../params/look';
import { respellAll } from '../params/respell';
import { foldName } from '../params/typed-text';

export const MAX_FILE_BYTES = 5_000_000;
const MAX_LOOKS_IN_FILE = 500;

export interface LookFile {
  readings: LookReading<EffectId>[];
  /** Why each look of the file that could not be read was left out. */
  skipped: string[];
}

/** One look as an object, several as an array. */
export function writeLookFile(looks: readonly Look[]): string {
  return JSON.stringify(looks.length === 1 ? looks[0] : looks, null, 2) + '\n';
}

function readWrittenLook(raw: unknown): LookReading<EffectId> {
  const id = isRecord(raw) && foldName(raw.effect);
  if (!isRecord(raw) || !isEffectId(id)) return readLook(raw, effects);
  const { spec, guide } = effects[id];
  const values = respellAll(spec, raw.values, (key) => guide.params[key]?.unit);
  return readLook({ ...raw, values, host: respellAll(hostSpec, raw.host) }, effects);
}

/** Call it before reading a file, so that a huge one is refused at once. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new LookError(
    `It is ${(Math.ceil(bytes / 1e5) / 10).toFixed(1)} MB, and the limit is ${MAX_FILE_BYTES / 1e6} MB.`,
  );
}

/** Throws a LookError where the text holds no look that can be read. */
export function readLookFile(text: string): LookFile {
  if (!text.trim()) throw new LookError('It is empty.');
  let parsed: unknown;
  try {
    // Trimming also removes a byte-order mark.
    parsed = JSON.parse(text.trim());
  } catch (error) {
    const isBinary = /[\0\ufffd]/.test(text.slice(0, 100));
    throw new LookError(
      isBinary ? 'It is not JSON text in UTF-8.' : `It is not valid JSON: ${(error as Error).message}`,
    );
  }
  const items: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
  if (items.length > MAX_LOOKS_IN_FILE) {
    throw new LookError(`It has ${items.length} entries, and the limit is ${MAX_LOOKS_IN_FILE}.`);
  }

  const file: LookFile = { readings: [], skipped: [] };
  let firstError: LookError | undefined;
  for (const [at, item] of items.entries()) {
    try {
      file.readings.push(readWrittenLook(item));
    } catch (error) {
      if (!(error instanceof LookError)) throw error;
      firstError ??= error;
      file.skipped.push(`Skipped look ${at + 1}. ${error.message}`);
    }
  }
  if (!file.readings.length) throw firstError ?? new LookError('It holds no looks.');
  return file;
}
