import { computedAsync } from '@vueuse/core';
import { VIDEO_FORMAT_IDS, type VideoFormat } from './video/formats';

/** Why each format cannot be written at this size: no entry where it can. The encoder loads once there is a size. */
export function useVideoSupport(
  wanted: () => { width: number; height: number; frameRate: number } | undefined,
) {
  return computedAsync<Partial<Record<VideoFormat, string>> | undefined>(async () => {
    const video = wanted();
    if (!video) return;
    const encoder = await import('./video/encode').catch(() => undefined);
    const reasonFor = (format: VideoFormat) =>
      encoder
        ? encoder.whyUnsupported(format, video.width, video.height, video.frameRate)
        : 'the encoder did not load, so reload the page';
    return Object.fromEntries(
      await Promise.all(VIDEO_FORMAT_IDS.map(async (format) => [format, await reasonFor(format)])),
    );
  });
}
