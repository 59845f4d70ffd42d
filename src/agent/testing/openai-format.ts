import { checkSchema, demand, piecesOf, tokensIn, type Answer, type Format } from './script';

const FINISH_REASONS = { max_tokens: 'length', refusal: 'content_filter' };

const frame = (data: object) => `data: ${JSON.stringify(data)}\n\n`;
const chunk = (delta: object, finish_reason = null) =>
  frame({ choices: [{ index: 0, delta, finish_reason }] });

export function openaiFormat(): Format {
  /** The reasoning that came with each tool call, which DeepSeek wants back. */
  const thoughts = new Map<string, string | undefined>();

  return {
    keyOf: (headers) => headers.authorization?.replace('Bearer ', ''),

    check(body) {
      demand(body.stream && body.model && Number.isInteger(body.max_tokens), 'Bad request');
      body.tools.forEach((tool) => checkSchema(tool.function.parameters));
      let unanswered: string[] = [];
      for (const { role, tool_call_id, tool_calls, reasoning_content } of body.messages) {
        if (role === 'tool') {
          demand(tool_call_id && unanswered.shift() === tool_call_id, 'A tool message must answer a call');
          continue;
        }
        demand(!unanswered.length, 'Every tool call needs an answer');
        demand(tool_calls?.length !== 0, 'tool_calls may not be empty');
        unanswered = (tool_calls ?? []).map(({ id }) => id);
        for (const call of tool_calls ?? []) {
          JSON.parse(call.function.arguments);
          demand(thoughts.get(call.id) === reasoning_content, 'reasoning_content must come back');
        }
      }
      demand(!unanswered.length, 'Every tool call needs an answer');
    },

    *frames(
      { thinking, text, calls = [], toolName: name = 'set_params', stop, ends, isGreedy, dialect }: Answer,
      body,
    ) {
      function* stream(pieces, toDelta) {
        for (const piece of piecesOf(pieces)) yield piece instanceof Promise ? piece : chunk(toDelta(piece));
      }
      yield chunk({ role: 'assistant', content: '' });
      yield* stream(thinking, (piece) => ({ reasoning_content: piece }));
      yield* stream(text, (piece) => ({ content: piece }));
      for (const [index, input] of calls.entries()) {
        const id = `call_${thoughts.size}`;
        thoughts.set(id, thinking);
        if (dialect === 'ollama') {
          yield chunk({ tool_calls: [{ type: 'function', function: { name, arguments: input } }] });
          continue;
        }
        yield chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] });
        const again = dialect === 'qwen' ? { index, id: '' } : { index };
        yield* stream(input, (piece) => ({ tool_calls: [{ ...again, function: { arguments: piece } }] }));
      }

      if (ends === 'error') yield frame({ error: { message: 'Overloaded' } });
      if (ends) return;
      yield chunk({}, FINISH_REASONS[stop] ?? (calls.length && dialect !== 'ollama' ? 'tool_calls' : 'stop'));
      if (body.stream_options?.include_usage && dialect !== 'uncounted') {
        const usage = {
          prompt_tokens: tokensIn([body.tools, body.messages]),
          prompt_tokens_details: { cached_tokens: 1024 },
          completion_tokens: isGreedy ? body.max_tokens : 100,
        };
        yield frame({ choices: [], usage });
      }
      yield 'data: [DONE]\n\n';
    },
  };
}
