import type { PatchResult } from '../../params/apply-patch';
import type { ProviderEvent } from '../provider';
import type { LiveLook } from './live-look';
import { ToolCall, withoutHalfCharacter } from './tool-call';
import type { Stop, ToolResult, WireEvent } from './wire';

/** Gives the events for more text from one speaker. */
export type Say = (speaker: object, text: string) => ProviderEvent[];

const isAsSent = ({ adjusted, rejected }: PatchResult) => !adjusted.length && !rejected.length;

/** Turns the events of one model call into what the user sees. */
export class Hop {
  stop?: Stop;
  /** The model wrote something outside a call. */
  hasText = false;
  readonly calls: ToolCall[] = [];
  /** What the calls' patches come to, taken together. */
  result: PatchResult;

  #look: LiveLook;
  #say: Say;
  #said = new Map<ToolCall, number>();

  constructor(look: LiveLook, say: Say) {
    this.#look = look;
    this.#say = say;
    this.result = look.judge({});
  }

  *read(event: WireEvent): Generator<ProviderEvent> {
    if (event.type === 'stop') this.stop = event.stop;
    if (event.type === 'text') {
      this.hasText ||= event.text.trim() !== '';
      yield* this.#say(this, event.text);
    }
    if (event.type !== 'call') return;

    let call = this.calls.find(({ id }) => id === event.id);
    if (!call) this.calls.push((call = new ToolCall(event.id, event.name)));
    const { coreLines, values } = call;
    const known = [...values.values()];
    call.write(event.json);
    if (call.coreLines !== coreLines) {
      const meta = call.coreLines === 1 ? '1 line' : `${call.coreLines} lines`;
      if (values.get('core') !== '') yield { type: 'status', text: 'Rebuilding the core', meta };
    }
    if ([...values.values()].some((value, index) => value !== known[index])) {
      // Judged afresh as a whole, so that a conditional value goes out once its condition has come.
      this.result = this.#look.judge(Object.fromEntries(this.calls.flatMap((each) => [...each.values])));
      yield* this.#look.show(this.result.values);
    }
    if (call.isPatchWhole && isAsSent(this.result)) yield* this.#reply(call);
  }

  *#reply(call: ToolCall): Generator<ProviderEvent> {
    const whole = withoutHalfCharacter(call.reply);
    yield* this.#say(call, whole.slice(this.#said.get(call) ?? 0));
    this.#said.set(call, whole.length);
  }

  /** Keeps or takes back the values. Gives the answers to the calls if the model must go on. */
  *finish(): Generator<ProviderEvent, ToolResult[] | undefined> {
    const flaw = this.calls.map((call) => call.flaw).find(Boolean);
    if (flaw) {
      yield* this.#look.takeBack();
      return this.calls.map(({ id }) => ({ id, text: `${flaw} Nothing was changed.`, isError: true }));
    }
    this.#look.keep();
    if (isAsSent(this.result)) {
      for (const call of this.calls) yield* this.#reply(call);
      if (!this.calls.length || this.calls.some(({ reply }) => reply.trim())) return undefined;
    }
    return this.calls.map((call) => ({ id: call.id, text: this.#report(call), isError: false }));
  }

  #report(call: ToolCall): string {
    const { applied, adjusted, rejected } = this.result;
    const isOwn = ({ key }: { key: string }) => call.values.has(key);
    const taken = Object.entries(applied).filter(([key]) => isOwn({ key }));
    return JSON.stringify({
      applied: Object.fromEntries(
        taken.map(([key, value]) => [key, key === 'core' && value ? '(as sent)' : value]),
      ),
      adjusted: adjusted.filter(isOwn),
      rejected: rejected.filter(isOwn).map(({ key, reason }) => ({ key, reason })),
      replyShown: Boolean(this.#said.get(call)),
    });
  }
}
