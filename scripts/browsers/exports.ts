import assert from 'node:assert/strict';
import { ALL_FORMATS, BufferSource, EncodedPacketSink, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { Key } from 'selenium-webdriver';
import { effectIds, type EffectId } from '../../src/effects/registry';
import type { Check, Session } from './session';
import { button, openStudio } from './studio';

const [SECONDS, FRAME_RATE] = [0.5, 30];
const option = (text: string) => `//*[@role="dialog"]//label[normalize-space()="${text}"]/input`;

/** Runs in the page: takes each download, since WebDriver cannot answer a browser's save dialog. */
function catchDownloads() {
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => (globalThis.caught = [this.download, reader.result.split('base64,')[1]]);
    reader.readAsDataURL(blobs.get(this.href));
  };
}

async function openExport(session: Session, kind: string, id: EffectId = 'beam'): Promise<void> {
  await openStudio(session, id);
  await session.run(catchDownloads);
  await session.click(button('Export'));
  await session.click(option(kind));
}

async function download(session: Session, label: string): Promise<Buffer> {
  await session.click(button(label));
  const [name, contents] = await session.waitFor(`"${label}" gave no file`, () => {
    const alert = document.querySelector('[role=dialog] [role=alert]');
    if (alert) throw new Error(alert.textContent);
    return globalThis.caught;
  });
  session.save(name, contents);
  return Buffer.from(contents, 'base64');
}

async function checkCode(session: Session): Promise<void> {
  await openExport(session, 'Code');
  assert.match(await (await session.find('pre[aria-label=Code]')).getText(), /<sheen-beam/);
  assert.match(String(await download(session, 'HTML file')), /<sheen-beam[^]*<\/html>/);
  await session.photograph('export-code');
}

async function checkPng(id: EffectId, session: Session): Promise<string> {
  await openExport(session, 'Image', id);
  await session.click(option('With component'));
  const { width, height, data } = PNG.sync.read(await download(session, 'Download PNG'));
  assert(new Set(data).size > 100, 'The PNG is blank');
  return `${width} × ${height}`;
}

/** Runs in the page: how many different bytes the picture of a key frame has. */
async function countShades(codec, description, bytes) {
  const context = new OffscreenCanvas(256, 128).getContext('2d');
  const output = (frame) => (context.drawImage(frame, 0, 0, 256, 128), frame.close());
  const decoder = new VideoDecoder({ output, error: console.error });
  decoder.configure({ codec, ...(description && { description: new Uint8Array(description) }) });
  decoder.decode(new EncodedVideoChunk({ type: 'key', timestamp: 0, data: new Uint8Array(bytes) }));
  await decoder.flush();
  return new Set(context.getImageData(0, 0, 256, 128).data).size;
}

async function checkVideo(format: string, session: Session): Promise<string> {
  await openExport(session, 'Video');
  const refusal = `//*[@role="dialog"]//*[starts-with(normalize-space(text()), "No ${format}:")]`;
  await session.find(
    `${refusal} | //*[@role="dialog"]//button[starts-with(normalize-space(), "Download")][not(@disabled)]`,
  );
  const choice = await session.find(option(format));
  if (!(await choice.isEnabled())) {
    await session.photograph(`export-${format.toLowerCase()}`);
    return `disabled, "${await (await session.find(refusal)).getText()}"`;
  }
  await choice.click();
  await session.click(option(`${FRAME_RATE} fps`));
  const length = await session.find('[aria-label="Loop length"]');
  await length.click();
  const selectAll = session.driver.actions().keyDown(Key.CONTROL).sendKeys('a').keyUp(Key.CONTROL);
  await selectAll.sendKeys(`${SECONDS}`, Key.ENTER).perform();
  const file = await download(session, `Download ${format}`);
  await session.photograph(`export-${format.toLowerCase()}`);
  const track = await new Input({
    formats: ALL_FORMATS,
    source: new BufferSource(file),
  }).getPrimaryVideoTrack();
  const { packetCount } = await track.computePacketStats();
  assert.equal(packetCount, SECONDS * FRAME_RATE, `The video has ${packetCount} frames`);
  const { codec, description } = await track.getDecoderConfig();
  const { data } = await new EncodedPacketSink(track).getFirstPacket();
  const shades = await session.run(countShades, codec, description && [...description], [...data]);
  assert(shades > 100, `The video is blank: it has ${shades} shades`);
  return `${packetCount} frames, ${file.length} bytes`;
}

export const exportChecks: Record<string, Check> = {
  'export code': checkCode,
  ...Object.fromEntries(effectIds.map((id) => [`export PNG ${id}`, (session) => checkPng(id, session)])),
  'export WebM': (session) => checkVideo('WebM', session),
  'export MP4': (session) => checkVideo('MP4', session),
};
