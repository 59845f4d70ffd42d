// Runs in a worker: starting an encoder, or even asking about one, can take half a second.
import { expose } from 'comlink';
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
import { clamp } from '../../../params/math';
import { VIDEO_FORMATS, type VideoFormat, type VideoSize } from './formats';

/** Alpha is split off in a further worker, which by default comes from a blob. The site's policy forbids that. */
const setAlphaWorker = (url: string) => Reflect.set(globalThis, Symbol.for('mediabunny:workerUrl'), url);

/** Faint gradients on dark show bands at the rates that suit camera footage. */
const BITS_A_PIXEL = 0.4;
const [LEAST_BITRATE, MOST_BITRATE] = [2e6, 6e7];

function qualityFor({ width, height, frameRate }: VideoSize): Quality {
  const bitrate = Math.round(width * height * frameRate * BITS_A_PIXEL);
  return new Quality({ bitrate: clamp(bitrate, LEAST_BITRATE, MOST_BITRATE) });
}

async function whyUnsupported(format: VideoFormat, size: VideoSize): Promise<string | undefined> {
  const { codec, codecName } = VIDEO_FORMATS[format];
  const { width, height } = size;
  if (await canEncodeVideo(codec, { width, height, quality: qualityFor(size) })) return;
  const limit = (await canEncodeVideo(codec)) ? ` at ${width} × ${height}` : '';
  return `this browser cannot encode ${codecName}${limit}`;
}

/** Writes one video. A frame is made of the layers that were painted since the last. */
class Film {
  #context: OffscreenCanvasRenderingContext2D;
  #source: VideoSampleSource;
  #output: Output<Mp4OutputFormat | WebMOutputFormat, BufferTarget>;
  #frameRate: number;
  #hasAlpha: boolean;

  constructor(format: VideoFormat, size: VideoSize, hasAlpha: boolean) {
    this.#frameRate = size.frameRate;
    this.#hasAlpha = hasAlpha;
    const canvas = new OffscreenCanvas(size.width, size.height);
    // In WebKitGTK, a worker's canvas may stay black if it is on the GPU.
    this.#context = canvas.getContext('2d', { willReadFrequently: true })!;
    // Adding two layers keeps what is opaque in both opaque, which painting one over the other would not.
    this.#context.globalCompositeOperation = 'lighter';
    this.#source = new VideoSampleSource({
      codec: VIDEO_FORMATS[format].codec,
      quality: qualityFor(size),
      alpha: hasAlpha ? 'keep' : 'discard',
    });
    this.#output = new Output({
      format: format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat(),
      target: new BufferTarget(),
    });
    this.#output.addVideoTrack(this.#source, { frameRate: size.frameRate });
  }

  start(): Promise<void> {
    return this.#output.start();
  }

  paintLayer(picture: ImageBitmap, share: number): void {
    this.#context.globalAlpha = share;
    this.#context.drawImage(picture, 0, 0);
    picture.close();
  }

  async endFrame(timestamp: number): Promise<void> {
    const context = this.#context;
    const { width, height } = context.canvas;
    const timing = { timestamp, duration: 1 / this.#frameRate };
    // A canvas would hand over premultiplied colours. Players multiply again, which puts out every glow.
    const sample = this.#hasAlpha
      ? new VideoSample(context.getImageData(0, 0, width, height).data, {
          ...timing,
          format: 'RGBA',
          codedWidth: width,
          codedHeight: height,
        })
      : new VideoSample(context.canvas, timing);
    await this.#source.add(sample).finally(() => sample.close());
    context.clearRect(0, 0, width, height);
  }

  async finish(): Promise<Blob> {
    await this.#output.finalize();
    return new Blob([this.#output.target.buffer!], { type: this.#output.format.mimeType });
  }
}

const encoder = { setAlphaWorker, whyUnsupported, Film };
export type Encoder = typeof encoder;
expose(encoder);
