import type { ElementApi } from '../api';

export const api: ElementApi = {
  inputs: {
    progress: { type: 'number | `${number}%`', hint: 'Drives the reveal: 0 to 1, or a percentage.' },
  },
  events: {
    Revealed: { type: 'Event', hint: 'The picture is wholly shown.' },
    Covered: { type: 'Event', hint: 'A loop has hidden the picture again: the moment to change `src`.' },
  },
};
