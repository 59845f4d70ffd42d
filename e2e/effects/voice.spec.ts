import { effectMarkup } from '../support/effect-markup';
import { installProbe } from '../support/effect-probe';
import { expect, test } from '../support/fixtures';

test.beforeEach(async ({ page, showEmbeds }) => {
  await page.addInitScript(installProbe);
  await showEmbeds(['voice'], effectMarkup('voice', { idle: 0 }, { width: 240, height: 80 }));
  await page.evaluate(async () => {
    probe.takeClock();
    await probe.settle();
    window.voice = document.querySelector('sheen-voice');
    // The display's clock may or may not have drawn a frame already, so start again from a known one.
    probe.step();
    voice.currentTime = 1;
    probe.step();
    /** Plays on for a while, and gives the light in each fifth of the width. */
    window.fifths = (steps = 30) => {
      probe.step(100, steps);
      const [pixels, { width }] = [probe.pixels(voice), voice.shadowRoot.querySelector('canvas')];
      const sums = [0, 0, 0, 0, 0];
      for (let at = 0; at < pixels.length / 4; at++)
        sums[Math.floor(((at % width) / width) * 5)] += pixels[at * 4 + 3] / 255;
      return sums;
    };
    window.light = (steps) => fifths(steps).reduce((sum, part) => sum + part);
  });
});

test('a level lifts the light, and nonsense is silence', async ({ page }) => {
  const [quiet, loud, tooLoud, ...silent] = await page.evaluate(() =>
    [0.15, '1', 1e9, 0, 'loud', NaN, -3].map((level) => ((voice.level = level), light())),
  );
  expect(quiet).toBeGreaterThan(50);
  expect(loud).toBeGreaterThan(quiet * 2);
  expect(tooLoud / loud).toBeCloseTo(1, 0);
  for (const amount of silent) expect(amount).toBeLessThan(1);
});

test('bass lifts the centre, and treble the sides', async ({ page }) => {
  await page.mouse.click(600, 400);
  await page.evaluate(() => {
    const context = new AudioContext();
    window.tone = new OscillatorNode(context, { frequency: 180 });
    voice.stream = tone.connect(new GainNode(context, { gain: 0.1 }));
    tone.start();
  });
  const centreLead = () =>
    page.evaluate(() => {
      const [left, , centre, , right] = fifths(10);
      return centre - left - right;
    });
  await expect.poll(centreLead).toBeGreaterThan(150);
  await page.evaluate(() => (tone.frequency.value = 4600));
  await expect.poll(centreLead).toBeLessThan(-50);
});

test("an app's stream is heard, is never stopped for it, and is silence once it ends", async ({ page }) => {
  await page.mouse.click(600, 400);
  await page.evaluate(() => {
    const context = new AudioContext();
    const tone = new OscillatorNode(context);
    voice.stream = tone.connect(context.createMediaStreamDestination()).stream;
    tone.start();
    window.opened = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        opened.push(this);
      }
    };
  });
  const light = () => page.evaluate(() => window.light(10));
  const states = () => page.evaluate(() => opened.map(({ state }) => state));
  await expect.poll(light).toBeGreaterThan(200);

  await page.evaluate(() => voice.remove());
  await expect.poll(states).toEqual(['closed']);
  expect(await page.evaluate(() => voice.stream.active)).toBe(true);

  await page.evaluate(() => (document.body.append(voice), probe.settle()));
  await expect.poll(light).toBeGreaterThan(200);
  await page.evaluate(() => voice.stream.getTracks()[0].stop());
  await expect.poll(light).toBeLessThan(1);
  await expect.poll(states).toEqual(['closed', 'closed']);
});

test('processing gathers the light into one beam that crosses, even in silence', async ({ page }) => {
  const sweep = await page.evaluate(() => {
    voice.level = 0;
    voice.setAttribute('processing', '');
    light();
    return Array.from({ length: 22 }, () => fifths(1));
  });
  const brightest = sweep.map((parts) => parts.indexOf(Math.max(...parts)));
  expect(Math.min(...brightest)).toBeLessThan(2);
  expect(Math.max(...brightest)).toBeGreaterThan(2);
  for (const parts of sweep) expect(Math.min(...parts)).toBeLessThan(Math.max(...parts) * 0.02);
});
