import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { launchOptions } from '../../scripts/browser';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

const RECORDING = resolve(`.cache/voice-${process.env.TEST_PARALLEL_INDEX}.wav`);

/** Two seconds of a sung vowel that swells and wavers, since noise suppression removes a steady tone. */
function vowelWav() {
  const rate = 16_000;
  const samples = Int16Array.from({ length: rate * 2 }, (_, at) => {
    const turn = (2 * Math.PI * at) / rate;
    const pitch = 150 * turn + 6 * Math.sin(3 * turn);
    const voiced = [1, 2, 3, 5, 8].reduce((sum, harmonic) => sum + Math.sin(harmonic * pitch) / harmonic, 0);
    return 9000 * voiced * Math.abs(Math.sin(2 * turn));
  });
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const bytes = samples.byteLength;
  // Sizes, then 16-bit mono PCM.
  const fields = { 4: 36 + bytes, 16: 16, 20: 0x10001, 24: rate, 28: rate * 2, 32: 0x100002, 40: bytes };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, +offset);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

/** Runs in the page: keeps every track that it is given, and can hold back the user's answer. */
function watchMicrophone() {
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    const stream = await ask(constraints);
    tracks.push(...stream.getTracks());
    await window.answered;
    return stream;
  };
}

const STAGE = '[data-stage=main] sheen-voice';
const button = (page, name) =>
  page.getByRole('group', { name: 'Audio source' }).getByRole('button', { name });
const trackStates = (page) => page.evaluate(() => tracks.map(({ readyState }) => readyState));

/** With no idle glow and no history, any light comes from audio that is heard now. */
async function expectLight(page) {
  expect(await page.locator(STAGE).evaluate((voice) => !!voice.stream)).toBe(true);
  await page.locator(STAGE).evaluate((voice) => {
    voice.setAttribute('motion', 'full');
    voice.setAttribute('idle', '0');
    voice.draw();
    voice.currentTime += 100;
    voice.draw();
  });
  await expect.poll(() => page.locator(STAGE).evaluate((voice) => probe.ink(voice))).toBeGreaterThan(500);
}

test.use({
  launchOptions: launchOptions(
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-audio-capture=${RECORDING}`,
  ),
  permissions: ['microphone'],
  // Only the stage needs to move, and only while its light is measured.
  reducedMotion: 'reduce',
});

test.beforeAll(() => {
  mkdirSync('.cache', { recursive: true });
  writeFileSync(RECORDING, vowelWav());
});

test.beforeEach(async ({ page }) => {
  await page.addInitScript(installProbe);
  await page.addInitScript(watchMicrophone);
  await page.goto('./#/voice');
  await expect(button(page, 'Sample')).toHaveAttribute('aria-pressed', 'true');
});

test('the microphone lifts the light, sends nothing, and ends on stopping or leaving', async ({
  page,
  site,
}) => {
  const sent = [];
  page.on(
    'request',
    (request) => (request.method() !== 'GET' || !request.url().startsWith(site)) && sent.push(request.url()),
  );
  page.on('websocket', (socket) => sent.push(socket.url()));
  expect(await trackStates(page)).toEqual([]);

  await button(page, 'Microphone').click();
  await expect(button(page, 'Microphone')).toHaveAttribute('aria-pressed', 'true');
  await expectLight(page);
  await button(page, 'Microphone').click();
  expect(await trackStates(page)).toEqual(['ended']);

  await button(page, 'Microphone').click();
  await expect.poll(() => trackStates(page)).toEqual(['ended', 'live']);
  await page.evaluate(() => (location.hash = '#/orb'));
  await expect.poll(() => trackStates(page)).toEqual(['ended', 'ended']);
  expect(sent).toEqual([]);
});

test('a permission that arrives after leaving opens nothing', async ({ page }) => {
  await page.evaluate(() => void (window.answered = new Promise((resolve) => (window.answer = resolve))));
  await button(page, 'Microphone').click();
  await expect.poll(() => trackStates(page)).toEqual(['live']);
  await page.evaluate(() => (location.hash = '#/orb'));
  await expect(page.locator(STAGE)).toHaveCount(0);
  await page.evaluate(() => answer());
  await expect.poll(() => trackStates(page)).toEqual(['ended']);
});

test('a denied permission gets a message, and the sample plays on', async ({ page, context }) => {
  await context.clearPermissions();
  await context.grantPermissions([]);
  await button(page, 'Microphone').click();
  await expect(page.getByText('The microphone is blocked')).toBeVisible();
  await expect(button(page, 'Sample')).toHaveAttribute('aria-pressed', 'true');
});

test('an audio file takes over from the microphone; a file that is no audio changes nothing', async ({
  page,
}) => {
  const choose = async (files) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Audio file').click(),
    ]);
    await chooser.setFiles(files);
  };
  await button(page, 'Microphone').click();
  await expect(button(page, 'Microphone')).toHaveAttribute('aria-pressed', 'true');
  await choose({ name: 'notes.mp3', mimeType: 'audio/mpeg', buffer: Buffer.from('not audio') });
  await expect(page.getByText('“notes.mp3” is not audio')).toBeVisible();
  expect(await trackStates(page)).toEqual(['live']);

  await choose(RECORDING);
  await expect(button(page, 'Audio file')).toHaveAttribute('aria-pressed', 'true');
  expect(await trackStates(page)).toEqual(['ended']);
  await expectLight(page);
});

test('audio dropped on the card plays', async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const transfer = new DataTransfer();
    transfer.items.add(new File([bytes], 'vowel.wav', { type: 'audio/wav' }));
    return transfer;
  }, vowelWav().toString('base64'));
  await button(page, 'Sample').click();
  await page.locator(STAGE).dispatchEvent('drop', { dataTransfer });
  await expect(button(page, 'Audio file')).toHaveAttribute('aria-pressed', 'true');
  await expectLight(page);
});
