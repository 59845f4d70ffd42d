import type { CoreError } from '../../params/core-check';

const MOST_ERRORS = 8;

/** Source 1 in a log is the core. An error elsewhere means that the core does not fit its contract. */
export function readCompilerLog(log: string, core: string): CoreError[] {
  const lastLine = core.split('\n').length;
  const found = [...new Set(log.replaceAll('\0', '').split('\n'))].flatMap((entry) => {
    const [, source, line, message] = /^ERROR: (\d+):(\d+): (.+)/.exec(entry) ?? [];
    return message ? { source, line: Math.min(Number(line), lastLine), message: message.trim() } : [];
  });
  const own = found.filter(({ source }) => source === '1').map(({ line, message }) => ({ line, message }));
  if (own.length) return own.slice(0, MOST_ERRORS);
  const detail = found[0]?.message ?? log.trim().slice(0, 300);
  return [{ message: `The core is unfinished, or does not match its signature: ${detail}` }];
}
