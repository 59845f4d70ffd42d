import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import { expect, test } from './fixtures';
import { pixelAt, readDataUrl, worstDifference } from './pixels';

const HOST = { width: 160, height: 64, text: 'Hello' };
const ENCODER = '**/assets/encoder-*.js';
const VALUES = { strength: 100, duration: 3 };

/** Frames of a 30 fps video, as the browser's own player shows them. */
async function decode(page, bytes, frames) {
  const urls = await page.evaluate(
    async ([base64, frames]) => {
      const video = document.createElement('video');
      video.src = URL.createObjectURL(await (await fetch(`data:;base64,${base64}`)).blob());
      await new Promise((resolve, reject) =>
        Object.assign(video, { onloadeddata: resolve, onerror: reject }),
      );
      const urls = [];
      for (const frame of frames) {
        video.currentTime = (frame + 0.5) / 30;
        await new Promise((resolve) => (video.onseeked = resolve));
        const canvas = Object.assign(document.createElement('canvas'), {
          width: video.videoWidth,
          height: video.videoHeight,
        });
        canvas.getContext('2d').drawImage(video, 0, 0);
        urls.push(canvas.toDataURL());
      }
      return urls;
    },
    [bytes.toString('base64'), frames],
  );
  return urls.map(readDataUrl);
}

const mix = (a, b) => ({ ...a, data: a.data.map((value, at) => (value + b.data[at]) / 2) });

for (const [format, codec, choices] of [
  ['WebM', 'vp9', ['Effect alone', 'Transparent']],
  ['MP4', 'avc', ['With component', 'Backdrop']],
]) {
  test(`${format}: each frame shows its moment, and the loop has no seam`, async ({
    page,
    studio,
    exporter,
  }) => {
    await exporter.visit('beam', VALUES, HOST);
    await exporter.open(undefined, 'Video', ...choices, '1×');
    test.skip(
      format === 'MP4' && !(await canEncodeH264(page)),
      'This build of Chromium has no H.264 encoder.',
    );
    await exporter.choose(format);
    await studio.enter(studio.number('Loop length'), '1,6 s');
    const { name, bytes } = await exporter.download(`Download ${format}`);
    expect(name).toBe(`sheen-beam.${format.toLowerCase()}`);

    const track = await new Input({
      source: new BufferSource(bytes),
      formats: ALL_FORMATS,
    }).getPrimaryVideoTrack();
    const stamps = [];
    for await (const { timestamp } of new EncodedPacketSink(track).packets())
      stamps.push(Math.round(timestamp * 30));
    expect(track.codec).toBe(codec);
    expect(stamps.sort((a, b) => a - b)).toEqual([...Array(48).keys()]);

    const stills = {};
    for (const time of [0.2, 0.8, 1.5, 1.6, 1.8]) {
      await exporter.open(time, 'Image', '1×');
      stills[time] = await exporter.png();
    }
    const [first, fading, middle, late] = await decode(page, bytes, [0, 6, 24, 45]);
    const difference = (a, b) => worstDifference(a, b, 8);
    expect(difference(middle, stills[0.8])).toBeLessThan(8);
    expect(difference(late, stills[1.5])).toBeLessThan(8);
    expect(difference(first, stills[1.6]), 'the first frame follows the last').toBeLessThan(8);
    for (const time of [0.2, 1.8]) expect(difference(fading, stills[time])).toBeGreaterThan(16);
    if (format === 'MP4') expect(difference(fading, mix(stills[0.2], stills[1.8]))).toBeLessThan(8);
    expect(pixelAt(middle, middle.width / 2, middle.height / 2)[3]).toBe(format === 'MP4' ? 255 : 0);
  });
}

function canEncodeH264(page) {
  const config = { codec: 'avc1.640028', width: 640, height: 480 };
  return page.evaluate(async (config) => (await VideoEncoder.isConfigSupported(config)).supported, config);
}

test('a video shows its progress, and Cancel or closing saves nothing', async ({
  page,
  studio,
  exporter,
}) => {
  const saved = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  await exporter.visit('beam', VALUES, HOST);
  await exporter.open(undefined, 'Video', '60 fps');
  await studio.enter(studio.number('Loop length'), '900');
  await expect(studio.number('Loop length')).toHaveValue('30');
  const offScreen = page.locator('body > [inert] sheen-beam');

  for (const stop of ['Cancel', 'Close']) {
    await exporter.button('Download WebM').click();
    await expect.poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await expect(offScreen).toHaveCount(1);
    await exporter.button(stop).click();
    if (stop === 'Cancel') await expect(exporter.dialog.getByRole('status')).toHaveText('Cancelled.');
    await expect(offScreen).toHaveCount(0);
  }
  expect(saved).toEqual([]);
});

test('a format that the browser cannot encode is disabled, with the reason', async ({ page, exporter }) => {
  const withoutH264 = `{
    const ask = VideoEncoder.isConfigSupported;
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith('avc') ? { supported: false } : ask(config);
  }`;
  await page.route(ENCODER, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: withoutH264 + (await response.text()) });
  });
  await exporter.visit('orb');
  await exporter.open(undefined, 'Video');
  await expect(exporter.radio('MP4')).toBeDisabled();
  await expect(exporter.dialog).toContainText('No MP4: this browser cannot encode H.264.');
  await expect(exporter.button('Download WebM')).toBeEnabled();

  await page.evaluate(() => delete globalThis.VideoEncoder);
  await exporter.open();
  await expect(exporter.dialog).toContainText('No WebM: this browser has no video encoder');
  await expect(exporter.button('Download WebM')).toBeDisabled();
});

test('an encoder that fails to load is reported, and the next try works', async ({
  page,
  studio,
  exporter,
}) => {
  await exporter.visit('beam', VALUES, HOST);
  await exporter.open(undefined, 'Video', '1×');
  await studio.enter(studio.number('Loop length'), '0.5');
  await expect(exporter.button('Download WebM')).toBeEnabled();

  await page.route(ENCODER, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await exporter.button('Download WebM').click();
  await expect(exporter.dialog).toContainText('Could not export. The encoder did not load.');
  await expect(page.locator('body > [inert] sheen-beam')).toHaveCount(0);
  expect((await exporter.download('Download WebM')).name).toBe('sheen-beam.webm');
});
