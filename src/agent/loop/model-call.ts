import { pause } from '../pause';
import { costOf, highestCost, NO_USAGE, type Price, type TokenCounts } from '../prices';
import type { Usage } from '../protocol';
import type { CallSize, ProviderEvent, TurnContext } from '../provider';
import { estimateOutput, mostTokensIn } from './estimate';
import { explainFault, failure, isTemporary, isUnbilled, retryAfterSeconds } from './failures';
import type { Conversation, WireEvent } from './wire';

const ATTEMPTS = 3;
const LONGEST_WAIT_S = 20;
/** Inside the server's limit for a turn, and the life of a hold in the ledger. */
const DEADLINE_MS = 290_000;

/** One request to a model: budget is held before it, and settled after it however it ends. */
export class ModelCall {
  usage: Usage = { ...NO_USAGE };
  /** The budget allowed less output than was wanted. */
  isRationed = false;

  #counts: Partial<TokenCounts> = {};
  #streamedBytes = 0;
  /** Set while a request is out that may be billed. */
  #sentAt?: number;

  constructor(
    private readonly conversation: Conversation,
    private readonly size: CallSize,
    private readonly price: Price | undefined,
  ) {}

  async *run(
    { signal, meter }: TurnContext,
    read: (event: WireEvent) => Iterable<ProviderEvent>,
  ): AsyncGenerator<ProviderEvent> {
    const allowance = await meter?.(this.size);
    const maxTokens = allowance?.outputTokens ?? this.size.outputTokens;
    this.isRationed = maxTokens < this.size.outputTokens;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), DEADLINE_MS);
    try {
      for await (const event of this.#stream(maxTokens, AbortSignal.any([signal, deadline.signal]))) {
        if (event.type === 'status') yield event;
        else if (event.type === 'counts') Object.assign(this.#counts, event.counts);
        else {
          if (event.type !== 'stop')
            this.#streamedBytes += mostTokensIn('json' in event ? event.json : event.text);
          yield* read(event);
        }
      }
      if (deadline.signal.aborted) throw failure('timeout');
    } finally {
      clearTimeout(timer);
      this.#bill(maxTokens);
      await allowance?.settle(this.usage.costUsd);
    }
  }

  /** Ends quietly when aborted. */
  async *#stream(
    maxTokens: number,
    signal: AbortSignal,
  ): AsyncGenerator<WireEvent | (ProviderEvent & { type: 'status' })> {
    for (let attempt = 1; !signal.aborted; attempt++) {
      let events: AsyncIterable<WireEvent> | undefined;
      try {
        this.#sentAt = Date.now();
        events = await this.conversation.call(maxTokens, signal);
        if (attempt > 1) yield { type: 'status', text: 'Thinking' };
        return yield* events;
      } catch (fault) {
        if (signal.aborted) return;
        if (!events && isUnbilled(fault)) this.#sentAt = undefined;
        const explained = explainFault(fault, events !== undefined);
        const wait = retryAfterSeconds(fault) ?? attempt * (0.3 + Math.random() * 0.2);
        const mayRetry = !events && isTemporary(fault) && explained.retryable;
        if (!mayRetry || attempt === ATTEMPTS || wait > LONGEST_WAIT_S) throw explained;
        yield {
          type: 'status',
          text: 'Waiting for the model',
          meta: `attempt ${attempt + 1} of ${ATTEMPTS}`,
        };
        await pause(wait * 1000, signal);
      }
    }
  }

  #bill(maxTokens: number): void {
    if (this.#sentAt === undefined) return;
    const { price } = this;
    const outputTokens =
      this.#counts.outputTokens ?? estimateOutput(this.#streamedBytes, Date.now() - this.#sentAt, maxTokens);
    const counts = { ...NO_USAGE, inputTokens: this.size.inputTokens, ...this.#counts, outputTokens };
    const isInputKnown = 'inputTokens' in this.#counts;
    const costUsd =
      price && (isInputKnown ? costOf(counts, price) : highestCost(counts.inputTokens, outputTokens, price));
    this.usage = { ...counts, costUsd: costUsd ?? 0 };
  }
}
