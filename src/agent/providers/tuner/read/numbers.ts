import type { Quantity, Unit } from '../lexicon/sense';

const UNITS: readonly [Unit, RegExp][] = [
  ['ms', /^(ms|msec|milliseconds?|毫秒)$/],
  ['s', /^(s|secs?|seconds?|秒钟?)$/],
  ['px', /^(px|pixels?|pt|个?像素)$/],
  ['%', /^(%|percent|per cent|pct)$/],
  ['°', /^(°|deg|degrees?|度)$/],
  ['×', /^(x|×|times|倍)$/],
];
const UNIT = `(?:${UNITS.map(([, { source }]) => source.slice(2, -2)).join('|')})(?![a-z])`;
const ENGLISH = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety hundred'.split(' ');
const HAN_DIGITS = '零一二三四五六七八九';
const HAN = '[零一二两三四五六七八九十百]{1,6}(?:点[零一二三四五六七八九]{1,2})?';

/** Digits with their unit. A comma is a decimal mark only before one or two digits. */
export const NUMBER = String.raw`(?:(?<![a-z\d])[-+])?(?:\d{1,3},\d{3}(?!\d)|\d+(?:\.\d+|,\d\d?(?!\d))?|\.\d+)(?:\s?${UNIT})?`;

export function readQuantity(text: string): Quantity {
  const [, digits = '', suffix = ''] = /^([-+\d.,]+)\s?(.*)$/.exec(text) ?? [];
  const value = Number(digits.replace(/,(?=\d{3})/, '').replace(',', '.'));
  return { value, unit: UNITS.find(([, pattern]) => pattern.test(suffix))?.[0] ?? '' };
}

function readHan(text: string): number {
  const [whole = '', decimals = ''] = text.replace(/两/g, '二').split('点');
  let [total, digit] = [0, 0];
  for (const character of whole) {
    const place = { 十: 10, 百: 100 }[character];
    if (place) [total, digit] = [total + (digit || 1) * place, 0];
    else digit = HAN_DIGITS.indexOf(character);
  }
  return Number(`${total + digit}.${[...decimals].map((each) => HAN_DIGITS.indexOf(each)).join('')}`);
}

const HAN_NUMBER = new RegExp(
  `(?<=[到成为])${HAN}(?=[吧就左试]|[^\\p{sc=Han}]|$)|(?!一[倍个条颗次])${HAN}(?=毫?秒|像素|[倍度圈个条颗次])`,
  'gu',
);
const ENGLISH_NUMBER = new RegExp(
  String.raw`\b(?:(${TENS.join('|')})(?:[ -](${ENGLISH.slice(1, 10).join('|')}))?|(${ENGLISH.join('|')}))\b(?! dimension)`,
  'g',
);

/** Turns numbers that are spelt out into digits. "One" and "一" are more often not numbers. */
export function withDigits(text: string): string {
  return text
    .replace(
      new RegExp(`百分之(\\d+|${HAN})`, 'g'),
      (_, number: string) => `${Number(number) || readHan(number)}%`,
    )
    .replace(HAN_NUMBER, (number) => String(readHan(number)))
    .replace(/half an? second|半秒/g, '0.5s')
    .replace(/\b(?:a|one) second and a half/g, '1.5s')
    .replace(/\b(?:a|one) (?:full |whole )?second\b(?! colou?r)|(?<=\b(?:every|per) )second\b/g, '1s')
    .replace(/\b(?:a|one) hundred/g, '100')
    .replace(/\bone(?= (?:pixel|px|particle|turn|signal|spin|flip))|(?<=\b(?:to|(?<!one )by) )one\b/g, '1')
    .replace(ENGLISH_NUMBER, (word, tens?: string, ones: string = 'zero', small?: string) => {
      if (tens) return String((TENS.indexOf(tens) + 2) * 10 + ENGLISH.indexOf(ones));
      return small === 'one' ? word : String(ENGLISH.indexOf(small!));
    })
    .replace(/(?<![a-z\d#])[x×](\d+(?:\.\d+)?)/g, '$1×');
}
