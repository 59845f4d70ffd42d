import Anthropic from '@anthropic-ai/sdk';
import { parseRecord } from '../../params/record';
import { CLIENT_OPTIONS, type Stop, type Wire, type WireEvent } from '../loop/wire';
import type { ModelConfig } from '../model-config';

const CACHED = { cache_control: { type: 'ephemeral' } } as const;
/** Up to 4.5, models refuse adaptive thinking. */
const OLDER_MODEL = /^claude-(3|[a-z]+-4(-[015])?(-\d{8})?$)/;

const STOPS: Record<Anthropic.StopReason, Stop> = {
  end_turn: 'finished',
  stop_sequence: 'finished',
  tool_use: 'finished',
  pause_turn: 'paused',
  max_tokens: 'output_limit',
  model_context_window_exceeded: 'context_limit',
  refusal: 'refused',
  schema_enforcement_failed: 'malformed',
};

/** Counts are cumulative, and a null leaves the last one standing. */
function countsOf(usage: Partial<Anthropic.MessageDeltaUsage> | null): WireEvent {
  const counts = Object.entries({
    inputTokens: usage?.input_tokens,
    outputTokens: usage?.output_tokens,
    cacheReadTokens: usage?.cache_read_input_tokens,
    cacheWriteTokens: usage?.cache_creation_input_tokens,
  });
  return { type: 'counts', counts: Object.fromEntries(counts.filter(([, count]) => count != null)) };
}

/** Also rebuilds the model's message, thinking and all, since it must go back unchanged. */
async function* readStream(
  stream: AsyncIterable<Anthropic.RawMessageStreamEvent>,
  messages: Anthropic.MessageParam[],
): AsyncGenerator<WireEvent> {
  const blocks: Anthropic.ContentBlock[] = [];
  const inputs: string[] = [];
  let reason: Anthropic.StopReason | null = null;
  for await (const event of stream) {
    if (event.type === 'message_start') yield countsOf({ ...event.message.usage, output_tokens: undefined });
    else if (event.type === 'content_block_start') {
      const block = (blocks[event.index] = event.content_block);
      if (block.type === 'tool_use') yield { type: 'call', id: block.id, name: block.name, json: '' };
    } else if (event.type === 'content_block_delta') {
      const { delta, index } = event;
      const block = blocks[index];
      if (block?.type === 'text' && delta.type === 'text_delta') {
        block.text += delta.text;
        yield { type: 'text', text: delta.text };
      } else if (block?.type === 'tool_use' && delta.type === 'input_json_delta') {
        inputs[index] = (inputs[index] ?? '') + delta.partial_json;
        yield { type: 'call', id: block.id, name: block.name, json: delta.partial_json };
      } else if (block?.type === 'thinking' && delta.type === 'thinking_delta') {
        block.thinking += delta.thinking;
        yield { type: 'thinking', text: delta.thinking };
      } else if (block?.type === 'thinking' && delta.type === 'signature_delta')
        block.signature = delta.signature;
    } else if (event.type === 'message_delta') {
      reason = event.delta.stop_reason ?? reason;
      yield countsOf(event.usage);
    } else if (event.type === 'message_stop') {
      const content = blocks
        .map((block, index) =>
          block.type === 'tool_use' ? { ...block, input: parseRecord(inputs[index] ?? '') ?? {} } : block,
        )
        .filter((block) => block.type !== 'text' || block.text.trim());
      if (content.length) messages.push({ role: 'assistant', content });
      yield { type: 'stop', stop: (reason && STOPS[reason]) ?? 'malformed' };
    }
  }
}

export function createWire({ model, apiKey, baseUrl, effort = 'medium' }: ModelConfig): Wire {
  const client = new Anthropic({ ...CLIENT_OPTIONS, apiKey, baseURL: baseUrl, openTelemetry: false });
  const thinking = OLDER_MODEL.test(model)
    ? {}
    : ({ thinking: { type: 'adaptive' }, output_config: { effort } } as const);

  return ({ tool: { schema, ...tool }, system, history, request, images }) => {
    const pictures = images.map(
      ({ media_type, data }) => ({ type: 'image', source: { type: 'base64', media_type, data } }) as const,
    );
    const messages: Anthropic.MessageParam[] = [
      ...history.map(({ role, text }) => ({ role, content: text })),
      { role: 'user', content: [...pictures, { type: 'text', text: request }] },
    ];
    return {
      async call(maxTokens, signal) {
        const stream = await client.messages.create(
          {
            model,
            max_tokens: maxTokens,
            ...thinking,
            tools: [{ ...tool, input_schema: schema, eager_input_streaming: true, ...CACHED }],
            system: [{ type: 'text', text: system, ...CACHED }],
            messages,
            stream: true,
          },
          { signal },
        );
        return readStream(stream, messages);
      },
      answer(results) {
        const content = results.map(
          ({ id, text, isError }) =>
            ({ type: 'tool_result', tool_use_id: id, content: text, is_error: isError }) as const,
        );
        messages.push({ role: 'user', content });
      },
    };
  };
}
