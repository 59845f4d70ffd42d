const MAX_LENGTH = 300;

// In order. Each repeat is bounded or starts at a boundary, so that a long message costs linear time.
const RULES: [RegExp, string | ((match: string) => string)][] = [
  [/\b(?:[a-z]{2,12}:\/\/|www\.|data:[a-z]+\/)\S+/gi, '[url]'],
  [/(?<![\p{L}\p{N}._%+'’-])[\p{L}\p{N}._%+'’-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu, '[email]'],
  [/\beyJ[\w.-]{8,}|\b(?:sk|pk|rk|gh[opsur]|xox[a-z]|hf|glpat|github_pat)[-_][\w-]{6,}/g, '[key]'],
  [/(?<=\b(?:password|passwd|secret|token|api[ _-]?key)(?: is | ?[:=] ?))\S+/gi, '[key]'],
  [/\b(?:\d{1,3}\.){3}\d{1,3}\b(?:[:/]\S+)?|\blocalhost[:/]\S+/gi, '[url]'],
  [/@[\p{L}\p{N}_][\p{L}\p{N}_.-]*/gu, '[handle]'],
  [/(?<![\w-])(?:[a-z\d][a-z\d-]{0,62}\.){1,8}[a-z]{2,24}\b(?:[:/?#]\S+)?/gi, '[url]'],
  [/[\w+/=-]{16,}/g, (word) => (looksRandom(word) ? '[key]' : word)],
  [/(?<![#\d])\+?\(?\d(?:[ ().\p{Pd}/]{0,3}\d){6,}/gu, (run) => (isDecimalList(run) ? run : '[phone]')],
];

function looksRandom(word: string): boolean {
  const caseChanges = word.match(/[a-z][A-Z]/g)?.length ?? 0;
  return /[a-z]/i.test(word) && (/\d/.test(word) || caseChanges > 3 || /\w{28}/.test(word));
}

/** "0.25 0.5 0.75" is about the effect. */
function isDecimalList(run: string): boolean {
  return run.split(/[ /\p{Pd}]+/u).every((part) => /^\d{1,2}\.\d{1,3}$/.test(part));
}

/** Cuts last, so that no secret is left as a stump that the rules would miss. */
export function redact(text: string): string {
  let clean = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  for (const [pattern, mask] of RULES) {
    clean = clean.replace(pattern, (match) => (typeof mask === 'string' ? mask : mask(match)));
  }
  return [...clean].slice(0, MAX_LENGTH).join('');
}
