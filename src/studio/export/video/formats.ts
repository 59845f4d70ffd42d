export const VIDEO_FORMATS = {
  webm: { label: 'WebM', codec: 'vp9', codecName: 'VP9', hasAlpha: true },
  mp4: { label: 'MP4', codec: 'avc', codecName: 'H.264', hasAlpha: false },
} as const;

export type VideoFormat = keyof typeof VIDEO_FORMATS;
export const VIDEO_FORMAT_IDS = Object.keys(VIDEO_FORMATS) as VideoFormat[];

export interface VideoSettings {
  format: VideoFormat;
  scale: number;
  seconds: number;
  frameRate: number;
}

export interface VideoSize {
  width: number;
  height: number;
  frameRate: number;
}
