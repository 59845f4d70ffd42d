import { isDeepStrictEqual } from 'node:util';
import { checkSchema, demand, piecesOf, tokensIn, type Answer, type Format } from './script';

const frame = (type: string, fields = {}) =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
const blocksOf = ({ content }) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);
const idsOf = (message, type: string) =>
  blocksOf(message).flatMap((block) => (block.type === type ? (block.id ?? block.tool_use_id) : []));

export function anthropicFormat(): Format {
  const cachedPrefixes = new Set<string>();
  /** The thinking that came with each tool call. */
  const thoughts = new Map<string, object>();
  let serial = 0;

  function checkMessage(message, index: number, messages) {
    const blocks = blocksOf(message);
    demand(blocks.length, 'A message must have content');
    if (idsOf(message, 'tool_use').length) demand(messages[index + 1], 'tool_use needs a tool_result');
    const asked = index ? idsOf(messages[index - 1], 'tool_use') : [];
    demand(
      isDeepStrictEqual(idsOf(message, 'tool_result'), asked),
      'Each tool_use needs its tool_result next',
    );
    for (const block of blocks) {
      if (block.type === 'text')
        demand(block.text.trim() && block.text.isWellFormed(), 'Text is empty or malformed');
      if (block.type === 'image') demand(block.source.type === 'base64' && block.source.data, 'Bad image');
      if (block.type !== 'tool_use') continue;
      demand(block.input?.constructor === Object, 'Tool input must be an object');
      const thought = thoughts.get(block.id);
      demand(!thought || isDeepStrictEqual(blocks[0], thought), 'Thinking blocks must come back unchanged');
    }
  }

  function* block(index: number, start: object, deltas: unknown[], toDelta = (delta) => delta) {
    yield frame('content_block_start', { index, content_block: start });
    for (const delta of deltas) {
      yield delta instanceof Promise ? delta : frame('content_block_delta', { index, delta: toDelta(delta) });
    }
    yield frame('content_block_stop', { index });
  }

  return {
    keyOf: (headers) => String(headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', '')),

    check(body, headers) {
      demand(headers['anthropic-version'], 'anthropic-version is required');
      demand(!headers.origin || headers['anthropic-dangerous-direct-browser-access'], 'Browsers must opt in');
      demand(body.stream && Number.isInteger(body.max_tokens) && body.max_tokens > 0, 'Bad max_tokens');
      demand(!['any', 'tool'].includes(body.tool_choice?.type), 'tool_choice may not be forced');
      demand(
        !body.model.includes('haiku-4-5') || !(body.thinking || body.output_config),
        'No adaptive thinking',
      );
      demand(JSON.stringify(body).split('"cache_control"').length <= 5, 'At most four cache breakpoints');
      demand(body.messages[0].role === 'user', 'The first message must be the user’s');
      body.tools.forEach((tool) => checkSchema(tool.input_schema));
      body.messages.forEach(checkMessage);
    },

    *frames({ thinking, text, calls = [], toolName = 'set_params', stop, ends, isGreedy }: Answer, body) {
      const prefix = JSON.stringify([body.tools, body.system]);
      const cached = body.system.at(-1).cache_control ? tokensIn(prefix) : 0;
      const isHit = cachedPrefixes.has(prefix);
      cachedPrefixes.add(prefix);
      const usage = {
        input_tokens: tokensIn(body.messages) + tokensIn(prefix) - cached,
        cache_read_input_tokens: isHit ? cached : 0,
        cache_creation_input_tokens: isHit ? 0 : cached,
        output_tokens: 1,
      };
      yield frame('message_start', { message: { id: 'msg', role: 'assistant', content: [], usage } });
      yield frame('ping');

      let index = 0;
      const thought = thinking && { type: 'thinking', thinking, signature: `signed-${serial++}` };
      if (thought) {
        yield* block(index++, { type: 'thinking', thinking: '', signature: '' }, [
          ...piecesOf(thinking).map((piece) => ({ type: 'thinking_delta', thinking: piece })),
          { type: 'signature_delta', signature: thought.signature },
        ]);
      }
      if (text !== undefined) {
        yield* block(index++, { type: 'text', text: '' }, piecesOf(text), (piece) => ({
          type: 'text_delta',
          text: piece,
        }));
      }
      for (const input of calls) {
        const id = `toolu_${serial++}`;
        if (thought) thoughts.set(id, thought);
        const toDelta = (piece) => ({ type: 'input_json_delta', partial_json: piece });
        yield* block(index++, { type: 'tool_use', id, name: toolName, input: {} }, piecesOf(input), toDelta);
      }

      if (ends === 'error')
        yield frame('error', { error: { type: 'overloaded_error', message: 'Overloaded' } });
      if (ends) return;
      const counted = (output_tokens: number) => ({
        input_tokens: null,
        cache_read_input_tokens: null,
        output_tokens,
      });
      yield frame('message_delta', { delta: { stop_reason: null }, usage: counted(40) });
      yield frame('message_delta', {
        delta: { stop_reason: stop ?? (calls.length ? 'tool_use' : 'end_turn') },
        usage: counted(isGreedy ? body.max_tokens : 100),
      });
      yield frame('message_stop');
    },
  };
}
