import type { RangeParam } from './spec';

const NUMBER = /^([+-]?)(\d+(?:[.,]\d*)?|[.,]\d+|\d{1,3}(?:,\d{3})+\.\d*)(e[+-]?\d+)?([a-z%°×秒]*)$/;
const MILLISECONDS: Record<string, number> = {
  ms: 1,
  s: 1000,
  sec: 1000,
  secs: 1000,
  seconds: 1000,
  秒: 1000,
};
const PLAIN_UNITS = ['', '%', 'px', 'x', '×', '°', 'deg'];

/** The number that a person means by "0,5", "−30", "５０％" or "500 ms", in the parameter's own unit. */
export function readTypedNumber(typed: string, { min, max }: RangeParam, unit = ''): number | undefined {
  const plain = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace('。', '.')
    .replace(/(?<!\d)\s+|\s+(?!\d)|\s(?=\d{3}\b)/g, '');
  const [, sign, digits, exponent = '', suffix = ''] = NUMBER.exec(plain) ?? [];
  if (!digits) return undefined;

  // "1,200" is a thousand and more only where the range reaches that far.
  const isGrouped = digits.includes('.') || (/^[1-9]\d{0,2},\d{3}$/.test(digits) && max >= 1000);
  const number = Number(sign + digits.replace(/,/g, isGrouped ? '' : '.') + exponent);
  if (!isFinite(number)) return undefined;

  if (Object.hasOwn(MILLISECONDS, suffix)) {
    return (number * MILLISECONDS[suffix]!) / (MILLISECONDS[unit] ?? MILLISECONDS[suffix]!);
  }
  if (!PLAIN_UNITS.includes(suffix)) return undefined;
  const isFactor = unit === '×' || (!unit && max - min <= 10);
  if (suffix === '%' && isFactor) return number / 100;
  return /[x×]/.test(suffix) && unit === '%' ? number * 100 : number;
}
