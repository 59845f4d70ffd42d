const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const DIGIT = `(?:${SMALL.slice(0, 10).join('|')})\\b`;
const UNDER_100 = `(?:(?:${TENS.join('|')})(?:[ -]${DIGIT})?|${SMALL.join('|')})\\b`;
const HUNDREDS = `(?:(?:a|${UNDER_100}) )?hundred\\b(?: (?:and )?${UNDER_100})?`;
const ENGLISH_NUMBER = new RegExp(
  `\\b(?:${HUNDREDS}|${UNDER_100})(?: point(?: ${DIGIT})+)?(?! dimension)`,
  'g',
);

const HAN_DIGITS = '零一二三四五六七八九';
const HAN = '[零一二两三四五六七八九十百]{1,6}(?:点[零一二三四五六七八九]{1,2})?';
const HAN_PERCENTAGE = new RegExp(`百分之(\\d+|${HAN})`, 'g');
const HAN_NUMBER = new RegExp(
  `(?<=[到成为])${HAN}(?=[吧就左试]|[^\\p{sc=Han}]|$)|(?!一[倍个条颗次]|一圈[\\d一二两三四五六])${HAN}(?=毫?秒|像素|[倍度圈个条颗次])`,
  'gu',
);

function readEnglish(text: string): number {
  const [whole = '', decimals = ''] = text.split(' point ');
  const total = whole.split(/[ -]/).reduce((sum, word) => {
    if (word === 'hundred') return (sum || 1) * 100;
    return sum + (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : Math.max(0, SMALL.indexOf(word)));
  }, 0);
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
  return Number(`${total + digit}.${[...decimals].map((each) => HAN_DIGITS.indexOf(each)).join('')}`);
}

/** Turns numbers that are spelt out into digits. "One" and "一" are more often not numbers. */
export function withDigits(text: string): string {
  return text
    .replace(HAN_PERCENTAGE, (_, number: string) => `${Number(number) || readHan(number)}%`)
    .replace(HAN_NUMBER, (number) => String(readHan(number)))
    .replace(ENGLISH_NUMBER, (number) => (number === 'one' ? number : String(readEnglish(number))))
    .replace(
      /\bone(?= (?:pixel|px|particle|turn|signal|spin|flip|and a half))|(?<=\b(?:to|(?<!one )by) )one\b/g,
      '1',
    )
    .replace(/half an? second|半秒/g, '0.5s')
    .replace(/(?<![\d.])(\d+) and a quarter/g, '$1.25')
    .replace(/\b(?:a )?quarter (?:of a )?second\b/g, '0.25s')
    .replace(/\b(?:a|one) (?:full |whole )?second\b(?! colou?r)|(?<=\b(?:every|per) )second\b/g, '1s')
    .replace(/(?<![\d.])(\d+)( ?(?:s|seconds?|秒))?(?: and a half|半)/g, '$1.5$2')
    .replace(/\b(\d+) ?(?:by|x|×) ?\1(?: ?px)?\b/g, '$1px')
    .replace(/(?<![a-z\d#])[x×](\d+(?:\.\d+)?)/g, '$1×');
}
