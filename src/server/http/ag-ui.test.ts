import { HttpAgent } from '@ag-ui/client';
import { expect, it } from 'vitest';
import { refusalOf } from '../testing/client';
import { PATIENCE } from '../testing/puppet-server';
import { puppetServer, testServer } from '../testing/test-server';

function agentAt(url: string, content: unknown) {
  return new HttpAgent({
    url: `${url}/studio/ag-ui`,
    initialState: { library: 'beam', params: { duration: 2 }, mine: 'kept' },
    initialMessages: [
      { id: '1', role: 'system', content: 'Not for the model' },
      { id: '2', role: 'user', content },
    ],
  });
}

it("moves the client's state and writes its reply, run after run", async () => {
  const agent = agentAt((await testServer()).url, 'slower');
  await agent.runAgent();
  expect(agent.state).toMatchObject({ library: 'beam', params: { paused: false }, mine: 'kept' });
  const { duration } = agent.state.params;
  expect(duration).toBeGreaterThan(2);
  agent.addMessage({ id: '3', role: 'user', content: [{ type: 'text', text: 'slower' }] });
  await agent.runAgent();
  expect(agent.state.params.duration).toBeGreaterThan(duration);
  expect(agent.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'user',
    'assistant',
  ]);
});

it('streams status, text and patches in any order, and counts cached tokens as input', async () => {
  const { url, puppet } = await puppetServer();
  const agent = agentAt(url, 'go');
  const events = [];
  const run = agent.runAgent({}, { onEvent: ({ event }) => void events.push(event) });
  const call = await puppet.call('go');
  call.say('Slower');
  call.send({ type: 'status', text: 'Thinking' });
  call.send({ type: 'params', patch: { duration: 5 } });
  call.say(' now.');
  call.end();
  await run;
  expect(agent.state.params.duration).toBe(5);
  expect(agent.messages.at(-1)).toMatchObject({ role: 'assistant', content: 'Slower now.' });
  expect(events).toContainEqual(expect.objectContaining({ name: 'status', value: { text: 'Thinking' } }));
  expect(events.at(-1)).toMatchObject({
    type: 'RUN_FINISHED',
    usage: [{ inputTokens: 400, cachedInputTokens: 300, outputTokens: 20 }],
  });
});

it('closes its message before an error', async () => {
  const { url, puppet } = await puppetServer();
  const types = [];
  const run = agentAt(url, 'go').runAgent({}, { onEvent: ({ event }) => void types.push(event.type) });
  const call = await puppet.call('go');
  call.say('Half');
  call.crash('fault');
  await run;
  expect(types.slice(-2)).toEqual(['TEXT_MESSAGE_END', 'RUN_ERROR']);
});

it('stops the model call when the client aborts its run', async () => {
  const { url, puppet, logs } = await puppetServer();
  const agent = agentAt(url, 'go');
  const run = agent.runAgent().catch(() => {});
  await puppet.call('go');
  agent.abortRun();
  await run;
  await expect.poll(() => logs, PATIENCE).toMatchObject([{ outcome: 'stopped' }]);
});

it.each([
  ['bad_json', {}],
  ['unknown_library', { threadId: 't', runId: 'r', messages: [] }],
])('refuses with %s', async (code, body) => {
  const init = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${(await testServer()).url}/studio/ag-ui`, init);
  expect(await refusalOf({ response })).toEqual([400, code]);
});
