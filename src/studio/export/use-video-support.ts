import { computedAsync } from '@vueuse/core';
import { VIDEO_FORMAT_IDS, type VideoFormat, type VideoSize } from './video/formats';
import { withEncoder } from './video/with-encoder';

type Obstacles = Partial<Record<VideoFormat, string>>;

async function forEachFormat(reasonFor: (format: VideoFormat) => unknown): Promise<Obstacles> {
  const entries = VIDEO_FORMAT_IDS.map(async (format) => [format, await reasonFor(format)]);
  return Object.fromEntries(await Promise.all(entries));
}

function obstaclesAt(size: VideoSize): Promise<Obstacles> {
  const inAll = (reason: string) => forEachFormat(() => reason);
  if (!isSecureContext) return inAll('browsers encode video only on https or localhost');
  if (!('VideoEncoder' in globalThis)) return inAll('this browser has no video encoder (WebCodecs)');
  return withEncoder((encoder) => forEachFormat((format) => encoder.whyUnsupported(format, size))).catch(() =>
    inAll('the encoder did not load, so reload the page'),
  );
}

/** Why each format cannot be written at this size: no entry where it can. The encoder loads once there is a size. */
export function useVideoSupport(wanted: () => VideoSize | undefined) {
  return computedAsync(() => {
    const size = wanted();
    return size && obstaclesAt(size);
  });
}
