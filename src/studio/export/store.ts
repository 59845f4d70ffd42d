import { defineStore } from 'pinia';
import type { CodeFormat } from '../../snippets/code';
import type { VideoFormat } from './video/formats';

/** The dialog's choices, which last until the page is closed. */
export const useExportStore = defineStore('export', {
  state: () => ({
    kind: 'code' as 'code' | 'image' | 'video',
    codeFormat: 'html' as CodeFormat,
    videoFormat: 'webm' as VideoFormat,
    content: 'host' as 'alone' | 'host',
    background: 'none' as 'none' | 'backdrop',
    scales: { image: 2, video: 2 },
    seconds: 4,
    frameRate: 30,
  }),
});
