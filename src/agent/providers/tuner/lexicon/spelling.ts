const ENDINGS = /(?:iness|ness|iest|est|ier|er|ies|(?<=[sxzho])es|ing|ied|ed|ily|(?<=ic)ally|ly|ish|y)$/;
const KEYBOARD = 'qwertyuiop asdfghjkl zxcvbnm';

export interface Spelling {
  /** The word if it is known, then the known words that it is an inflection of. */
  forms: string[];
  degree?: 'comparative' | 'superlative';
}

function stemsOf(word: string): string[] {
  const stems = /[^s]s$/.test(word) ? [word.slice(0, -1)] : [];
  const ending = ENDINGS.exec(word)?.[0];
  const stem = ending ? word.slice(0, -ending.length) : '';
  if (stem.length < 3) return stems;
  // "Starring" is from "star", so "staring" is not.
  const wouldDouble = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem) && /^[eiy]/.test(ending!);
  const bare = [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1')].filter(
    (each) => !wouldDouble || each !== stem,
  );
  return [...stems, ...(/^i(?!ng|sh)/.test(ending!) ? [`${stem}y`] : []), ...bare];
}

export function spell(word: string, known: ReadonlySet<string>): Spelling {
  if (/^f[au]rther$/.test(word)) return { forms: [word, 'far'], degree: 'comparative' };
  // "Glowy" may stand for "glow", but "busy" and "sleepy" have meanings of their own.
  if (known.has(word) && word.endsWith('y') && !word.endsWith('ly')) return { forms: [word] };
  const stems = [...new Set(stemsOf(word))].filter((stem) => stem.length > 2 && known.has(stem));
  const forms = known.has(word) || !stems.length ? [word, ...stems] : stems;
  if (stems.length && /(er|est)$/.test(word)) {
    return { forms, degree: word.endsWith('er') ? 'comparative' : 'superlative' };
  }
  return { forms };
}

/** Slips of the fingers only: a free substitution would turn "write" into "white". */
function* slipsOf(word: string): Generator<string> {
  const splice = (at: number, length: number, text: string) =>
    word.slice(0, at) + text + word.slice(at + length);
  // Spelt by ear: "briter", "lite".
  if (/^(br|l|t|sl)ite/.test(word)) yield word.replace(/ite(?=[rsn])/, 'ighte').replace(/ite$/, 'ight');
  for (let at = 1; at < word.length - 1; at++) yield splice(at, 2, word[at + 1]! + word[at]!);
  for (let at = 1; at < word.length; at++) {
    const letter = word[at]!;
    if (word.length > 5 || letter === word[at - 1]) yield splice(at, 1, '');
    if (word.length < (word.endsWith('er') ? 6 : 7)) continue;
    const key = KEYBOARD.indexOf(letter);
    const near = word.length > 6 && /[aeiou]/.test(letter) ? 'aeiou' : '';
    for (const other of near + KEYBOARD.slice(Math.max(0, key - 1), key + 2)) yield splice(at, 1, other);
  }
  if (word.length < 5) return;
  for (let at = 1; at < word.length; at++) {
    for (const letter of 'abcdefghiklmnoprstuvwy') yield splice(at, 0, letter);
  }
}

/** The known word that this one is a small typo of. */
export function correct(word: string, known: ReadonlySet<string>): Spelling | undefined {
  if (word.length < 4 || word.length > 16) return undefined;
  for (const candidate of slipsOf(word)) {
    if (!known.has(candidate) && !/er$|.{6}s$/.test(candidate)) continue;
    const spelling = spell(candidate, known);
    if (known.has(spelling.forms[0]!)) return spelling;
  }
}
