import { transfer } from 'comlink';
// The package does not export this file by name. Vite lists its licence only if the page itself imports it.
import alphaWorker from '../../../../node_modules/mediabunny/dist/bundles/mediabunny.worker.js?url';
import { Scene, type Shot } from '../picture/scene';
import type { VideoSettings } from './formats';
import { loopFrames } from './loop';
import { withEncoder } from './with-encoder';

export interface Watcher {
  signal: AbortSignal;
  onFrame(canvas: HTMLCanvasElement, done: number, count: number): void;
}

/** Every frame is drawn for its own moment, so a slow machine takes longer and drops nothing. */
export function recordVideo(
  shot: Shot,
  settings: VideoSettings,
  { signal, onFrame }: Watcher,
): Promise<Blob> {
  const { format, scale, seconds, frameRate } = settings;
  return Scene.use(shot, (scene) =>
    withEncoder(async (encoder) => {
      const size = { width: scene.width * scale, height: scene.height * scale, frameRate };
      await encoder.setAlphaWorker(alphaWorker);
      const film = await new encoder.Film(format, size, !shot.backdrop);
      await film.start();

      async function paintLayer(time: number, share: number): Promise<HTMLCanvasElement> {
        signal.throwIfAborted();
        const canvas = await scene.paint(time, scale);
        const picture = await createImageBitmap(canvas);
        await film.paintLayer(transfer(picture, [picture]), share);
        return canvas;
      }

      const frames = loopFrames(seconds, frameRate);
      for (const [at, { time, tail }] of frames.entries()) {
        if (tail) await paintLayer(tail.time, tail.share);
        const canvas = await paintLayer(time, 1 - (tail?.share ?? 0));
        await film.endFrame(time);
        onFrame(canvas, at + 1, frames.length);
      }
      return film.finish();
    }),
  );
}
