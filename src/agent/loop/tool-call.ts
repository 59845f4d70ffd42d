import { JSONParser } from '@streamparser/json';
import { isRecord, parseRecord } from '../../params/record';
import { TOOL_NAME } from './tool';

export const withoutHalfCharacter = (text: string) =>
  /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(0, -1) : text;

/** One call of the tool, read while its JSON is still arriving. */
export class ToolCall {
  /** The values that are complete so far. */
  readonly values = new Map<string, unknown>();
  isPatchWhole = false;
  /** As far as it has come. */
  reply = '';
  coreLines = 0;

  #json = '';
  #pending = '';
  #coreLength = 0;
  #isBroken: boolean;
  #parser = new JSONParser({ emitPartialTokens: true, emitPartialValues: true });

  constructor(
    readonly id: string,
    readonly name: string,
  ) {
    this.#isBroken = name !== TOOL_NAME;
    this.#parser.onError = () => (this.#isBroken = true);
    this.#parser.onValue = ({ key, value, stack, partial }) => {
      if (stack.length === 1 && key === 'reply' && typeof value === 'string') this.reply = value;
      if (stack.length === 1 && key === 'patch' && !partial) this.isPatchWhole = isRecord(value);
      if (stack.length !== 2 || stack[1]!.key !== 'patch' || typeof key !== 'string') return;
      if (key === 'core' && typeof value === 'string') this.#countLines(value);
      if (!partial) this.values.set(key, value);
    };
  }

  /** Only the new end is read, since this runs for every piece. */
  #countLines(core: string): void {
    this.coreLines = Math.max(1, this.coreLines) + core.slice(this.#coreLength).split('\n').length - 1;
    this.#coreLength = core.length;
  }

  write(json: string): void {
    // The parser encodes each piece apart, which would spoil a character that is split over two.
    const whole = withoutHalfCharacter(this.#pending + json);
    this.#pending = (this.#pending + json).slice(whole.length);
    this.#json += json;
    if (!this.#isBroken) this.#parser.write(whole);
  }

  /** Once the call has ended: what is wrong with its form, in words for the model. */
  get flaw(): string | undefined {
    if (this.name !== TOOL_NAME) return `The only tool is ${TOOL_NAME}.`;
    const input = parseRecord(this.#json);
    if (!input || this.#isBroken) return 'The input was not valid JSON.';
    const { patch, reply, ...strays } = input;
    if (!isRecord(patch ?? {}) || Object.keys(strays).length || typeof (reply ?? '') !== 'string') {
      return 'The input must be {"patch": {…}, "reply": "…"}, with the parameters inside patch.';
    }
    return undefined;
  }
}
