const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const DIGIT = `(?:${SMALL.slice(0, 10).join('|')})\\b`;
const UNDER_100 = `(?:(?:${TENS.join('|')})(?:[ -]${DIGIT})?|${SMALL.join('|')})\\b`;
const HUNDREDS = `(?:(?:a|${UNDER_100}) )?(?:hundred|thousand(?: ${DIGIT} hundred)?)\\b(?: (?:and )?${UNDER_100})?`;
const ENGLISH_NUMBER = new RegExp(
  `\\b(?:${HUNDREDS}|${UNDER_100})(?: point(?: ${DIGIT})+)?(?! dimension)`,
  'g',
);
const FRACTIONS: Record<string, string> = {
  '1/2': 'half',
  '1/3': 'third',
  '1/4': 'quarter',
  '2/3': '2 thirds',
  '3/4': '3 quarters',
};

const HAN_DIGITS = '零一二三四五六七八九';
const HAN = '[零一二两三四五六七八九十百]{1,6}(?:点[零一二三四五六七八九]{1,2})?';
const HAN_PERCENTAGE = new RegExp(`百分之(\\d+|${HAN})`, 'g');
const HAN_NUMBER = new RegExp(
  `(?<=[到成为])${HAN}(?=[吧就左试]|[^\\p{sc=Han}]|$)|(?!一[倍个条颗次]|一圈[\\d一二两三四五六])${HAN}(?=毫?秒|像素|[倍度圈个条颗次])`,
  'gu',
);

function readEnglish(text: string): number {
  const [whole = '', decimals = ''] = text.split(' point ');
  let [thousands, rest] = [0, 0];
  for (const word of whole.split(/[ -]/)) {
    if (word === 'thousand') [thousands, rest] = [rest || 1, 0];
    else if (word === 'hundred') rest = (rest || 1) * 100;
    else if (TENS.includes(word)) rest += (TENS.indexOf(word) + 2) * 10;
    else if (SMALL.includes(word)) rest += SMALL.indexOf(word);
  }
  const total = thousands * 1000 + rest;
  return Number(`${total}.${decimals.replace(/ ?(\w+)/g, (_, word) => String(SMALL.indexOf(word)))}`);
}

function readHan(text: string): number {
  const [whole = '', decimals = ''] = text.replace(/两/g, '二').split('点');
  let [total, digit] = [0, 0];
  for (const character of whole) {
    const place = { 十: 10, 百: 100 }[character];
    if (place) [total, digit] = [total + (digit || 1) * place, 0];
    else digit = HAN_DIGITS.indexOf(character);
  }
  // 一百五 is short for 一百五十.
  if (whole.at(-2) === '百') digit *= 10;
  return Number(`${total + digit}.${[...decimals].map((each) => HAN_DIGITS.indexOf(each)).join('')}`);
}

/** "One" and "一" are more often not numbers. */
const withCardinals = (text: string) =>
  text
    .replace(HAN_PERCENTAGE, (_, number: string) => `${Number(number) || readHan(number)}%`)
    .replace(HAN_NUMBER, (number) => String(readHan(number)))
    .replace(/(?<![a-z\d] )\bpoint(?= [a-z]+ sec)/g, 'zero point')
    .replace(ENGLISH_NUMBER, (number) => (number === 'one' ? number : String(readEnglish(number))))
    .replace(
      /\bone(?= (?:pixel|px|particle|turn|signal|spin|flip|and a ))|(?<=\b(?:to|(?<!one )by) )one\b/g,
      '1',
    );

const withSeconds = (text: string) =>
  text
    .replace(/(?<!and a )\bhalf(?: an?)?[ -]sec(?:ond)?\b|半秒/g, '0.5s')
    .replace(/\b(?:a )?quarter (?:of a )?second\b/g, '0.25s')
    .replace(/\b(?:a|one) (?:full |whole )?second\b(?! colou?r)|(?<=\b(?:every|per) )second\b/g, '1s');

const withFractions = (text: string) =>
  text
    .replace(/(?<![\d.])(\d+)( ?(?:s|seconds?|秒))?(?: and a half| 1\/2| ?1⁄2|半)/g, '$1.5$2')
    .replace(/(?<![\d.])(\d+) and a quarter/g, '$1.25')
    .replace(/(?<![\d./])(\d)[/⁄](\d)(?![\d/])/g, (all, over, under) => FRACTIONS[`${over}/${under}`] ?? all);

/** "32 x 32" is a size, and "x2" a factor. */
const withCrosses = (text: string) =>
  text
    .replace(/\b(\d+) ?(?:by|x|×) ?\1(?: ?px)?\b/g, '$1px')
    .replace(/(?<![a-z\d#])[x×](\d+(?:\.\d+)?)/g, '$1×');

/** Turns numbers that are spelt out into digits. */
export const withDigits = (text: string) => withCrosses(withFractions(withSeconds(withCardinals(text))));
