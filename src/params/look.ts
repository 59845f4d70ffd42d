import { readValues } from './apply-patch';
import { readHost, type Host, type Theme } from './host';
import { isRecord } from './record';
import type { Spec, Values } from './spec';
import { foldName, quote } from './typed-text';

const FORMAT = 'sheen-look';
export const LOOK_VERSION = 1;
export const MAX_NAME_LENGTH = 60;

/** What autosave, presets, files and links all hold. It has every value, so new defaults cannot alter it. */
export interface Look<Id extends string = string> {
  format: typeof FORMAT;
  version: number;
  effect: Id;
  name?: string;
  values: Values;
  host?: Partial<Host>;
  theme?: Theme;
}

export interface LookReading<Id extends string = string> {
  look: Look<Id>;
  /** One sentence on each thing that was changed or skipped. */
  notes: string[];
}

/** Its message is for the user. `isNewer` data is sound, and must be left as it is. */
export class LookError extends Error {
  readonly isNewer: boolean;

  constructor(message: string, isNewer = false) {
    super(message);
    this.isNewer = isNewer;
  }
}

/** A look always plays: pausing is a way to inspect it. */
export function createLook<Id extends string>(
  effect: Id,
  values: Values,
  { name, host, theme }: Pick<Look, 'name' | 'host' | 'theme'> = {},
): Look<Id> {
  const playing = { ...values, paused: false };
  return { format: FORMAT, version: LOOK_VERSION, effect, name, values: playing, host, theme };
}

const oneLine = (raw: unknown) =>
  typeof raw === 'object'
    ? ''
    : String(raw ?? '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim();

function checkVersion(raw: unknown): void {
  const version = typeof raw === 'object' ? NaN : Number(raw);
  if (version > LOOK_VERSION) {
    const versions = `format ${version}; this one reads ${LOOK_VERSION}`;
    throw new LookError(`It comes from a newer Sheen Studio (${versions}).`, true);
  }
  if (version !== LOOK_VERSION) throw new LookError(`Its version, ${quote(raw)}, is not a known one.`);
}

/** Reads parsed JSON as a look of one of `effects`, or throws a LookError. */
export function readLook<Id extends string>(
  raw: unknown,
  effects: Readonly<Record<Id, { spec: Spec }>>,
): LookReading<Id> {
  if (!isRecord(raw) || foldName(raw.format ?? FORMAT) !== FORMAT) {
    throw new LookError('It is not a Sheen Studio look.');
  }
  const { format, version, effect, name, values, host, theme, ...unknown } = raw;
  if (format || effect) checkVersion(version ?? LOOK_VERSION);
  if (!foldName(effect) || !isRecord(values)) {
    throw new LookError('It is not a Sheen Studio look: it needs "effect" and "values".');
  }
  const id = foldName(effect) as Id;
  if (!Object.hasOwn(effects, id)) throw new LookError(`There is no effect called ${quote(effect)}.`);

  const { spec } = effects[id];
  const read = readValues(spec, values);
  const hostReading = readHost(host);
  const missing = Object.keys(spec).filter((key) => !Object.hasOwn(values, key));
  const fullName = [...oneLine(name)];
  const knownTheme = (['dark', 'light'] as const).find((known) => known === foldName(theme));
  const notes = [
    ...read.adjusted.map(({ key, reason }) => `Changed ${key}: ${reason}.`),
    ...read.rejected.map(({ key, reason }) => `Skipped ${quote(key)}: it ${reason}.`),
    ...hostReading.notes,
    ...Object.keys(unknown).map((key) => `Skipped ${quote(key)}: it is not part of a look.`),
    ...(missing.length ? [`Not given, so set to the default: ${missing.join(', ')}.`] : []),
    ...(fullName.length > MAX_NAME_LENGTH ? [`Changed name: cut to ${MAX_NAME_LENGTH} characters.`] : []),
    ...(name && typeof name === 'object' ? ['Skipped name: it must be text.'] : []),
    ...(theme != null && !knownTheme ? ['Skipped theme: it must be dark or light.'] : []),
  ];
  const look = createLook(id, read.values, {
    name: fullName.slice(0, MAX_NAME_LENGTH).join('') || undefined,
    host: isRecord(host) ? hostReading.host : undefined,
    theme: knownTheme,
  });
  return { look, notes };
}
