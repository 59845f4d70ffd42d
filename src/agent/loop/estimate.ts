import type { Prompt } from './wire';

/** A vendor's own instructions for tool use, and the framing of the messages. */
const FRAMING_TOKENS = 600;
/** Vendors scale a picture down until it costs no more than this. */
const IMAGE_TOKENS = 4800;
/** Thinking can be billed without being streamed. */
const FASTEST_TOKENS_A_SECOND = 150;

const encoder = new TextEncoder();

/** No token is shorter than a byte, so this bounds any text. */
export const mostTokensIn = (text: string) => encoder.encode(text).length;

/** Errs high. Our own English and GLSL get two bytes a token, and all that a user sent gets one. */
export function estimateInput({ tool, system, history, request, images }: Prompt): number {
  const ours = Math.ceil(mostTokensIn(JSON.stringify(tool) + system) / 2);
  const theirs = mostTokensIn(history.map(({ text }) => text).join('') + request);
  return FRAMING_TOKENS + ours + theirs + images.length * IMAGE_TOKENS;
}

/** For a call whose final count never arrived. */
export function estimateOutput(streamedBytes: number, elapsedMs: number, maxTokens: number): number {
  const tokens = Math.max(streamedBytes / 2, (elapsedMs / 1000) * FASTEST_TOKENS_A_SECOND);
  return Math.min(maxTokens, Math.ceil(tokens));
}
