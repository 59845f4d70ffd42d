import { describeChange, labelOf } from '../../effects/describe';
import { paramOf } from '../../params/spec';
import type { ModelConfig } from '../model-config';
import { allInputTokens } from '../prices';
import { TurnError, type ProviderEvent, type Turn, type TurnContext } from '../provider';
import { estimateInput, mostTokensIn } from './estimate';
import { failure, failureOfStop } from './failures';
import { Hop, type Say } from './hop';
import { LiveLook } from './live-look';
import { ModelCall } from './model-call';
import { promptFor } from './prompt';
import type { Wire } from './wire';

const MAX_HOPS = 4;
const RESULT_FRAMING_TOKENS = 100;

/** Joins the texts of a turn, with a paragraph break where the speaker changes. */
function createVoice(): Say {
  let last: object | undefined;
  return (speaker, more) => {
    const text = speaker === last ? more : more.trimStart();
    if (!text) return [];
    const gap = last && last !== speaker ? '\n\n' : '';
    last = speaker;
    return [{ type: 'text', text: gap + text }];
  };
}

/** For a model that never gave a reply that could be shown. */
function summarise({ effect }: Turn, look: LiveLook, { result }: Hop): string {
  const changes = look.changes.map((change) => describeChange(effect, change));
  const misses = result.rejected.filter(({ key }) => paramOf(effect.spec, key));
  const reasons = misses.map(({ key, reason }) => ` ${labelOf(effect, key)} ${reason}.`);
  if (!changes.length && !reasons.length) throw failure('invalid_response');
  return (changes.length ? `Changed: ${changes.join(', ')}.` : 'Nothing changed.') + reasons.join('');
}

/** The one loop behind every model. */
export async function* toolLoop(
  turn: Turn,
  wire: Wire,
  { price, maxOutputTokens: outputTokens }: ModelConfig,
  context: TurnContext,
): AsyncGenerator<ProviderEvent> {
  const prompt = promptFor(turn);
  const conversation = wire(prompt);
  const look = new LiveLook(turn);
  const say = createVoice();
  let inputTokens = estimateInput(prompt);

  for (let number = 1; ; number++) {
    yield { type: 'status', text: number === 1 ? 'Thinking' : 'Checking the result' };
    const hop = new Hop(look, say);
    const call = new ModelCall(conversation, { inputTokens, outputTokens }, price);
    let problem: unknown;
    try {
      yield* call.run(context, (event) => hop.read(event));
      problem = failureOfStop(hop.stop);
    } catch (fault) {
      problem = fault;
    }
    yield { type: 'usage', usage: call.usage };
    if (context.signal.aborted) return;

    if (hop.stop === 'output_limit' && !hop.calls.length && hop.hasText) return yield { type: 'truncated' };
    if (problem) {
      const restoring = look.takeBack();
      yield* restoring;
      if (!(problem instanceof TurnError)) throw problem;
      const { code, retryable, resetsAt } = problem;
      const isRationed = code === 'output_limit' && call.isRationed;
      const message = isRationed ? 'The budget that is left did not cover a whole answer.' : problem.message;
      throw new TurnError(
        code,
        message + (restoring.length ? ' Its changes were taken back.' : ''),
        retryable,
        resetsAt,
      );
    }

    const results = yield* hop.finish();
    const isOver = !results && (hop.stop !== 'paused' || hop.calls.length > 0);
    if (isOver && (hop.hasText || hop.calls.length)) return;
    if (isOver || number === MAX_HOPS) return yield* say(look, summarise(turn, look, hop));
    if (results) conversation.answer(results);
    const added = mostTokensIn(JSON.stringify(results ?? '')) + RESULT_FRAMING_TOKENS;
    inputTokens = allInputTokens(call.usage) + call.usage.outputTokens + added;
  }
}
