import { expect, onTestFinished } from 'vitest';
import { effects } from '../../effects/registry';
import { applyPatch, readValues } from '../../params/apply-patch';
import { changesBetween } from '../../params/values';
import type { TurnEvent, TurnRequest } from '../protocol';
import { runTurn } from '../run-turn';
import { chooseProvider } from '../settings';
import { startMockModel, type Answer } from './mock-model';

export const APIS = ['anthropic', 'openai'] as const;

export const requestFor = (more: Partial<TurnRequest> = {}): TurnRequest => ({
  library: 'beam',
  params: {},
  messages: [{ role: 'user', text: 'calmer' }],
  ...more,
});

/** Plays events as a browser would. A patch that it would not take whole fails the test. */
export async function watchTurn(request: TurnRequest, stream: AsyncIterable<TurnEvent>, onEvent?) {
  const { spec } = effects[request.library];
  const before = readValues(spec, request.params).values;
  const seen = { events: [], patches: [], text: '' };
  let values = before;
  for await (const event of stream) {
    seen.events.push(event);
    if (event.type === 'text') seen.text += event.text;
    if (event.type === 'params') {
      const result = applyPatch(spec, values, event.patch, { locked: request.locked });
      expect([...result.rejected, ...result.adjusted]).toEqual([]);
      seen.patches.push(event.patch);
      values = result.values;
    }
    onEvent?.(event);
  }
  const changed = Object.fromEntries(changesBetween(before, values).map(({ key, to }) => [key, to]));
  return { ...seen, changed, last: seen.events.at(-1) };
}

/** A real provider, through its SDK, on a mock that lives as long as the test. */
export async function mockedModel(api: (typeof APIS)[number], answers: Answer[], env = {}) {
  const mock = await startMockModel(...answers);
  onTestFinished(() => {
    mock.close();
    expect(mock.violations).toEqual([]);
  });
  const provider = await chooseProvider({ ...mock.env[api], ...env });
  return {
    mock,
    provider,
    ask(more: Partial<TurnRequest> = {}, { signal, onEvent }: { signal?: AbortSignal; onEvent? } = {}) {
      const request = requestFor(more);
      return watchTurn(request, runTurn(request, { provider, signal }), onEvent);
    },
    /** What the model was last told about its call. */
    told(): string {
      const { content } = mock.requests.at(-1).body.messages.at(-1);
      return api === 'anthropic' ? content[0].content : content;
    },
  };
}
