import {
  BufferTarget,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
// The package does not export this file by name.
import workerUrl from '../../../../node_modules/mediabunny/dist/bundles/mediabunny.worker.js?url';
import { nextTask } from '../../tasks';
import { Scene, type Shot } from '../picture/scene';
import { VIDEO_FORMATS, type VideoFormat, type VideoSettings } from './formats';
import { loopFrames, type LoopFrame } from './loop';

// Alpha is split off in a worker, which by default comes from a blob. The site's policy forbids that.
Reflect.set(globalThis, Symbol.for('mediabunny:workerUrl'), workerUrl);

// WebKitGTK crashes the page if an encoder is its first use of media, so ask about playback before that.
document.createElement('video').canPlayType('video/webm');

/** Faint gradients on dark show bands at the rates that suit camera footage. */
const BITS_A_PIXEL = 0.4;
const [LEAST_BITRATE, MOST_BITRATE] = [2e6, 6e7];

function qualityFor(width: number, height: number, frameRate: number): Quality {
  const bitrate = Math.round(width * height * frameRate * BITS_A_PIXEL);
  return new Quality({ bitrate: Math.min(MOST_BITRATE, Math.max(LEAST_BITRATE, bitrate)) });
}

/** Why this browser cannot write such a video, if it cannot. */
export async function whyUnsupported(format: VideoFormat, width: number, height: number, frameRate: number) {
  const { codec, codecName } = VIDEO_FORMATS[format];
  if (!isSecureContext) return 'browsers encode video only on https or localhost';
  if (!('VideoEncoder' in globalThis)) return 'this browser has no video encoder (WebCodecs)';
  if (await canEncodeVideo(codec, { width, height, quality: qualityFor(width, height, frameRate) })) return;
  const limit = (await canEncodeVideo(codec)) ? ` at ${width} × ${height}` : '';
  return `this browser cannot encode ${codecName}${limit}`;
}

async function paintFrame(
  context: CanvasRenderingContext2D,
  scene: Scene,
  { time, tail }: LoopFrame,
  scale: number,
) {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  // Adding the two keeps what is opaque in both opaque, which painting one over the other would not.
  context.globalCompositeOperation = 'lighter';
  for (const layer of [{ time, share: 1 - (tail?.share ?? 0) }, ...(tail ? [tail] : [])]) {
    context.globalAlpha = layer.share;
    context.drawImage(await scene.paint(layer.time, scale), 0, 0);
    await nextTask();
  }
}

function sampleOf(
  context: CanvasRenderingContext2D,
  hasAlpha: boolean,
  timing: { timestamp: number; duration: number },
) {
  if (!hasAlpha) return new VideoSample(context.canvas, timing);
  // A canvas would hand over premultiplied colours. Players multiply again, which puts out every glow.
  const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return new VideoSample(data, { ...timing, format: 'RGBA', codedWidth: width, codedHeight: height });
}

export interface Watcher {
  signal: AbortSignal;
  onFrame(canvas: HTMLCanvasElement, done: number, count: number): void;
}

/** Every frame is drawn for its own moment, so a slow machine takes longer and drops nothing. */
export function renderVideo(
  shot: Shot,
  settings: VideoSettings,
  { signal, onFrame }: Watcher,
): Promise<Blob> {
  const { format, scale, seconds, frameRate } = settings;
  return Scene.use(shot, async (scene) => {
    const [width, height] = [scene.width * scale, scene.height * scale];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: !shot.backdrop })!;
    const source = new VideoSampleSource({
      codec: VIDEO_FORMATS[format].codec,
      quality: qualityFor(width, height, frameRate),
      alpha: shot.backdrop ? 'discard' : 'keep',
    });
    const output = new Output({
      format: format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat(),
      target: new BufferTarget(),
    });
    output.addVideoTrack(source, { frameRate });
    try {
      await output.start();
      const frames = loopFrames(seconds, frameRate);
      for (const [at, frame] of frames.entries()) {
        signal.throwIfAborted();
        await paintFrame(context, scene, frame, scale);
        const sample = sampleOf(context, !shot.backdrop, { timestamp: frame.time, duration: 1 / frameRate });
        await source.add(sample).finally(() => sample.close());
        onFrame(canvas, at + 1, frames.length);
      }
      await output.finalize();
    } catch (error) {
      await output.cancel();
      throw error;
    }
    return new Blob([output.target.buffer!], { type: output.format.mimeType });
  });
}
