import { existsSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { effectIds } from '../../src/effects/registry';
import { codeFor } from '../../src/snippets/code';
import { COMMAND, expect, STALLED, test } from './fixtures';

let client;
test.afterEach(() => client?.close());

async function connect({ cwd }, env = {}) {
  client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [COMMAND, 'mcp'], cwd, env }),
  );
}

async function call(name, input = {}, options?) {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: input }, options);
  if (isError) throw new Error(content[0].text);
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  return structuredContent;
}

test('a client finds an effect, tunes it, and takes its code and link', async ({ shell }) => {
  await connect(shell, { SHEEN_STUDIO_URL: 'studio.example/tools' });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'list_effects list_parameters validate_look tune_look get_code get_link',
  );
  expect((await call('list_effects')).effects.map(({ id }) => id)).toEqual(effectIds);
  const { parameters } = await call('list_parameters', { effect: 'beam' });
  expect(parameters.spikes).toMatchObject({ min: 0, max: 2, label: 'Spikes', when: { size: ['line'] } });

  const start = { effect: 'beam', values: { duration: 3 } };
  const { look, changes, notes } = await call('tune_look', {
    look: start,
    request: 'ocean, slower',
    locked: ['duration'],
  });
  expect(look.values).toMatchObject({ duration: 3, colorVariant: 'ocean' });
  expect([changes, notes]).toEqual([['Palette Colourful → Ocean'], []]);

  expect((await call('get_code', { look, format: 'react' })).code).toBe(codeFor(look, 'react'));
  const { setUp } = await call('get_code', { look });
  expect(existsSync(/Copy (.*) beside/.exec(setUp[0])[1])).toBe(true);
  const { link } = await call('get_link', { look });
  expect(link).toMatch(/^https:\/\/studio\.example\/tools\/#\/beam\?look=/);
  expect(await call('validate_look', { look: link })).toEqual({ valid: true, look, notes: [] });
});

test('faults are explained, and the server carries on', async ({ shell }) => {
  await connect(shell);
  const values = { duration: 99, spikes: 1, glow: 2, colorVariant: 'custom', colors: ['tomato'] };
  expect(await call('validate_look', { look: { effect: 'beam', values } })).toMatchObject({
    valid: false,
    look: { values: { duration: 6, colors: ['#ff6347'] } },
    notes: [
      'Changed duration: lowered to the maximum, 6.',
      'Skipped “glow”: it is not a parameter of this effect.',
      'spikes has no effect unless size is line.',
    ],
  });
  const endless = { effect: 'beam', values: { core: 'void f() { while (true) {} }' } };
  for (const look of [endless, { effect: 'bean' }, '{', { effect: 'beam', version: 2 }]) {
    expect(await call('validate_look', { look })).toEqual({ valid: false, notes: [expect.any(String)] });
  }
  await expect(call('get_code', { look: endless })).rejects.toThrow('while loop');
  await expect(call('list_parameters', { effect: 'bean' })).rejects.toThrow('Use beam, orb');
  await expect(call('tune_look', { look: { effect: 'orb' }, request: '' })).rejects.toThrow(
    'say what to change',
  );
  expect((await call('validate_look', { look: { effect: 'orb' } })).valid).toBe(true);
});

test('a model’s failure is an error, and cancelling stops the model', async ({ shell, model }) => {
  await connect(shell, model.env.anthropic);
  const input = { look: { effect: 'beam' }, request: 'slower' };
  model.script({ status: 401 }, STALLED);
  await expect(call('tune_look', input)).rejects.toThrow(/key/i);

  const stopper = new AbortController();
  const stopped = expect(call('tune_look', input, { signal: stopper.signal })).rejects.toThrow();
  await expect.poll(() => model.requests.length).toBe(2);
  stopper.abort();
  await stopped;
  await expect.poll(() => model.requests[1].isClosed).toBe(true);
});

test('it ends when its input does', async ({ shell }) => {
  expect(await shell.start(['mcp']).ended).toMatchObject({ code: 0, stdout: '', stderr: '' });
});
