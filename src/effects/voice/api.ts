import type { ElementApi } from '../api';

export const api: ElementApi = {
  inputs: {
    stream: { type: 'MediaStream | AudioNode', hint: 'The audio to follow. It is measured, never played.' },
    level: { type: 'number', hint: 'Loudness from 0 to 1, where there is no stream.' },
  },
};
