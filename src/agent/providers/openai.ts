import OpenAI from 'openai';
import { parseRecord } from '../../params/record';
import { CLIENT_OPTIONS, type Stop, type Wire, type WireEvent } from '../loop/wire';
import type { ModelConfig } from '../model-config';
import { randomId } from '../run-turn';

type Delta = OpenAI.ChatCompletionChunk.Choice.Delta & { reasoning_content?: string; reasoning?: string };

interface Call {
  index?: number;
  id: string;
  name: string;
  json: string;
}

const STOPS: Record<string, Stop> = {
  length: 'output_limit',
  content_filter: 'refused',
  error: 'malformed',
  insufficient_system_resource: 'malformed',
};

function countsOf({
  prompt_tokens,
  completion_tokens,
  prompt_tokens_details,
}: OpenAI.CompletionUsage): WireEvent {
  const cacheReadTokens = prompt_tokens_details?.cached_tokens ?? 0;
  const cacheWriteTokens = prompt_tokens_details?.cache_write_tokens ?? 0;
  // Unlike Anthropic's, this input count includes the cached tokens.
  const inputTokens = Math.max(0, prompt_tokens - cacheReadTokens - cacheWriteTokens);
  return {
    type: 'counts',
    counts: { inputTokens, outputTokens: completion_tokens, cacheReadTokens, cacheWriteTokens },
  };
}

/** Servers differ: some leave out the index or give every call 0, and some continue with an empty id. */
function findCall(
  calls: Call[],
  { index, id, function: part }: Partial<OpenAI.ChatCompletionChunk.Choice.Delta.ToolCall>,
): Call {
  const known = calls.findLast((call) => call.index === index && (!id || call.id === id));
  if (known && !(part?.name && part.arguments && parseRecord(known.json))) return known;
  const isIdFree = id && calls.every((call) => call.id !== id);
  calls.push({ index, id: isIdFree ? id : `call_${randomId()}`, name: part?.name ?? '', json: '' });
  return calls.at(-1)!;
}

async function* readStream(
  stream: AsyncIterable<OpenAI.ChatCompletionChunk>,
  messages: OpenAI.ChatCompletionMessageParam[],
): AsyncGenerator<WireEvent> {
  const calls: Call[] = [];
  let [content, reasoning] = ['', ''];
  let stop: Stop | undefined;
  let isRefused = false;
  for await (const { choices, usage } of stream) {
    const [choice] = choices ?? [];
    const delta: Delta = choice?.delta ?? {};
    const thought = delta.reasoning_content || delta.reasoning;
    if (thought) yield { type: 'thinking', text: thought };
    if (delta.content) yield { type: 'text', text: delta.content };
    reasoning += delta.reasoning_content ?? '';
    content += delta.content ?? '';
    isRefused ||= Boolean(delta.refusal);
    for (const part of delta.tool_calls ?? []) {
      const call = findCall(calls, part);
      const json = part.function?.arguments ?? '';
      call.json += json;
      yield { type: 'call', id: call.id, name: call.name, json };
    }
    if (choice?.finish_reason) stop = STOPS[choice.finish_reason] ?? 'finished';
    // Some servers count as they go, and some send zeros where they do not count at all.
    if (stop && usage?.prompt_tokens && usage.completion_tokens >= 0) yield countsOf(usage);
  }
  if (!stop) return;
  const toolCalls = calls.map(
    ({ id, name, json }) =>
      ({ id, type: 'function', function: { name, arguments: parseRecord(json) ? json : '{}' } }) as const,
  );
  messages.push({
    role: 'assistant',
    content,
    ...(calls.length > 0 && { tool_calls: toolCalls }),
    // DeepSeek wants its reasoning back within a tool loop.
    ...(reasoning && { reasoning_content: reasoning }),
  });
  yield { type: 'stop', stop: isRefused ? 'refused' : stop };
}

export function createWire({ model, apiKey, baseUrl, effort }: ModelConfig): Wire {
  const client = new OpenAI({
    ...CLIENT_OPTIONS,
    baseURL: baseUrl,
    // The SDK insists on a key, where a local model has none.
    apiKey: apiKey || 'none',
    defaultHeaders: apiKey ? undefined : { Authorization: null },
  });
  // OpenAI's own newer models refuse the older name, which is the only one that many other servers obey.
  const limitName = /(^|\.)(openai|azure)\.com$/.test(new URL(baseUrl).hostname)
    ? 'max_completion_tokens'
    : 'max_tokens';

  return ({ tool: { schema, ...tool }, system, history, request, images }) => {
    const pictures = images.map(
      ({ media_type, data }) =>
        ({ type: 'image_url', image_url: { url: `data:${media_type};base64,${data}` } }) as const,
    );
    const messages: OpenAI.ChatCompletionMessageParam[] = [
      { role: 'system', content: system },
      ...history.map(({ role, text }) => ({ role, content: text })),
      { role: 'user', content: images.length ? [...pictures, { type: 'text', text: request }] : request },
    ];
    return {
      async call(maxTokens, signal) {
        const stream = await client.chat.completions.create(
          {
            model,
            [limitName]: maxTokens,
            reasoning_effort: effort,
            tools: [{ type: 'function', function: { ...tool, parameters: schema } }],
            messages,
            stream: true,
            stream_options: { include_usage: true },
          },
          { signal },
        );
        return readStream(stream, messages);
      },
      answer(results) {
        for (const { id, text } of results) messages.push({ role: 'tool', tool_call_id: id, content: text });
      },
    };
  };
}
