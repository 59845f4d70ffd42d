import { setParams } from '../../src/agent/testing/mock-model';
import { codeFor } from '../../src/snippets/code';
import { decodeLook } from '../../src/snippets/link';
import { expect, STALLED, test } from './fixtures';

const beam = (values, name?) => ({ format: 'sheen-look', version: 1, effect: 'beam', name, values });

test('it replies, and writes the look that a later turn starts from', async ({ shell }) => {
  const first = await shell.tune(['beam', 'calmer, ocean', '--out', 'look.json']);
  expect(first.code).toBe(0);
  expect(first.stdout).toContain('Palette Colourful → Ocean');
  const { values } = JSON.parse(shell.read('look.json'));
  expect(values.colorVariant).toBe('ocean');
  expect(values.duration).toBeGreaterThan(1.96);

  await shell.tune(['Border Beam', 'strength', '40', '--from', 'look.json', '--out', 'look.json']);
  expect(JSON.parse(shell.read('look.json')).values).toEqual({ ...values, strength: 40 });
  expect(shell.files()).toEqual(['look.json']);
});

test('every format holds the same look', async ({ shell }) => {
  const write = (...flags) => shell.tune(['beam', 'ocean', ...flags]);
  const [look, link] = await Promise.all([
    write('--out', '-'),
    write('--format', 'link'),
    ...['Beam.vue', 'Beam.TSX', 'beam.html', 'turn.jsonl'].map((name) => write('--out', name)),
  ]);
  const tuned = JSON.parse(look.stdout);
  expect(look.stderr).toContain('Ocean');
  expect(shell.read('Beam.vue')).toBe(codeFor(tuned, 'vue'));
  expect(shell.read('Beam.TSX')).toBe(codeFor(tuned, 'react'));
  expect(shell.read('beam.html')).toMatch(/<sheen-beam color-variant="ocean"[^]*customElements/);
  expect(link.stdout).toMatch(/^http:\/\/127\.0\.0\.1:5173\/#\/beam\?look=/);
  expect((await decodeLook(link.stdout.split('look=')[1])).look.values).toEqual(tuned.values);
  const events = shell.read('turn.jsonl').trim().split('\n').map(JSON.parse);
  expect([events[0].type, events.at(-1).type]).toEqual(['start', 'done']);
  expect(events).toContainEqual({ type: 'params', patch: { colorVariant: 'ocean' } });

  const again = await shell.tune(['beam', 'strength 40', '--from', link.stdout, '--out', '-']);
  expect(JSON.parse(again.stdout).values).toEqual({ ...tuned.values, strength: 40 });
});

test('it reads a look as people save it, chooses by name, and keeps locked values', async ({ shell }) => {
  const looks = [beam({ duration: 1 }, 'Quick'), beam({ duration: '2,5 s', glow: 1 }, 'Slow')];
  const input = '\ufeff' + JSON.stringify(looks, null, 1).replaceAll('\n', '\r\n');
  const flags = ['--from', '-', '--name', 'slow', '--lock', 'duration, hue-range', '--out', '-'];
  const { stdout, stderr } = await shell.tune(['beam', 'slower, ocean', ...flags], { input });
  expect(JSON.parse(stdout)).toMatchObject({
    name: 'Slow',
    values: { duration: 2.5, colorVariant: 'ocean' },
  });
  expect(stderr).toContain('Skipped “glow”');
});

test('bad input exits with 2, before a model is asked or a file is touched', async ({ shell, model }) => {
  const files = {
    'many.json': JSON.stringify([beam({}, 'A'), beam({}, 'B')]),
    'newer.json': JSON.stringify({ ...beam({}), version: 2 }),
    'broken.json': JSON.stringify([beam({}, 'A'), beam({}, 'B')]).replace(/]$/, ',]'),
    'crowd.json': JSON.stringify(Array(501).fill(beam({}))),
    'endless.json': JSON.stringify(beam({ core: 'void f() { while (true) {} }' })),
  };
  for (const [name, text] of Object.entries(files)) shell.write(name, text);
  const cases = [
    [['bean', 'slower'], 'Use beam, orb'],
    [['beam'], 'missing required argument'],
    [['beam', ' '], 'Say what to change'],
    [['beam', 'x'.repeat(20_001)], 'at most 20,000'],
    [['beam', 'slower', '--lock', 'pace'], 'no parameter “pace”'],
    [['beam', 'slower', '--url', 'ftp://127.0.0.1'], 'http or https'],
    [['beam', 'slower', '--from', 'none.json'], 'no such file'],
    [['beam', 'slower', '--from', 'many.json'], '--name'],
    [['orb', 'slower', '--from', 'many.json'], 'no orb look'],
    [['beam', 'slower', '--from', 'newer.json'], 'newer'],
    [['beam', 'slower', '--from', 'endless.json'], 'while loop'],
    [['beam', 'slower', '--out', 'many.json'], 'holds 2 looks'],
    [['beam', 'slower', '--out', 'broken.json'], 'would be lost'],
    [['beam', 'slower', '--out', 'crowd.json'], 'would be lost'],
    [['beam', 'slower', '--out', 'newer.json'], 'newer'],
    [['beam', 'slower', '--out', 'none/look.json'], 'no such file'],
    [['beam', 'slower', '--out', 'look.png'], '--format'],
  ];
  for (const [args, message] of cases) {
    const result = await shell.tune(args, { env: model.env.anthropic });
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  }
  expect(model.requests).toEqual([]);
  expect(Object.fromEntries(shell.files().map((name) => [name, shell.read(name)]))).toEqual(files);
});

test('a request that changes nothing exits with 3', async ({ shell }) => {
  expect(await shell.tune(['beam', 'qwzx'])).toMatchObject({ code: 3, stderr: 'Nothing changed.\n' });
});

test('a failed turn exits with 1, and leaves the file as it was', async ({ shell, model }) => {
  model.script({ status: 401 });
  shell.write('Beam.vue', 'mine');
  const { code, stderr } = await shell.tune(['beam', 'slower', '--out', 'Beam.vue'], {
    env: model.env.anthropic,
  });
  expect([code, shell.read('Beam.vue')]).toEqual([1, 'mine']);
  expect(stderr).toMatch(/key/i);
});

test('a model’s reply cannot drive the terminal', async ({ shell, model }) => {
  model.script(setParams({ duration: 4 }, 'Slow\x1b[2J\x9b\rer.'));
  const { stdout, stderr } = await shell.tune(['beam', 'slower'], { env: model.env.anthropic });
  expect(stdout).toBe('Slow[2Jer.\n\n  Duration 1.96 → 4 s\n');
  expect(stderr).toContain('This turn cost $');
});

for (const place of ['in the command', 'on a server']) {
  test(`${place}, results are written as they arrive, and Ctrl+C stops the model`, async ({
    shell,
    model,
  }) => {
    model.script(STALLED);
    let [flags, env] = [[], model.env.anthropic];
    if (place === 'on a server') {
      const { url } = await shell.serve(env);
      [flags, env] = [['--url', url.replace('http://', '')], {}];
    }
    const run = shell.start(['tune', 'beam', 'slower', '--out', 'look.json', ...flags], { env });
    await expect.poll(() => run.stdout).toContain('Slowed it');
    expect(JSON.parse(shell.read('look.json')).values.duration).toBe(4);

    run.child.kill('SIGINT');
    expect(await run.ended).toMatchObject({
      code: 130,
      stderr: 'Stopped.\nlook.json has the changes made so far.\n',
    });
    await expect.poll(() => model.requests[0].isClosed).toBe(true);
  });
}

test('it signs in to a server with SHEEN_TOKEN', async ({ shell }) => {
  const env = { SHEEN_JWT_SECRET: 's'.repeat(40) };
  const { url } = await shell.serve(env);
  const SHEEN_TOKEN = (await shell.start(['token', 'ada'], { env }).ended).stdout;
  const args = ['beam', 'ocean', '--url', `${url}#/beam`, '--format', 'link'];

  expect(await shell.tune(args)).toMatchObject({ code: 1, stderr: expect.stringContaining('SHEEN_TOKEN') });
  const signedIn = await shell.tune(args, { env: { SHEEN_TOKEN } });
  expect(signedIn).toMatchObject({ code: 0, stdout: expect.stringContaining(`${url}#/beam?look=`) });
});

test('it has help and a version', async ({ shell }) => {
  expect(await shell.tune(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Exit codes'),
  });
  expect(await shell.tune(['--version'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+/),
  });
});
