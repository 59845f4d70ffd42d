/** Those of `tune`. The last three are what a shell reports for the signal. */
export const EXIT = {
  changed: 0,
  failed: 1,
  badInput: 2,
  unchanged: 3,
  interrupted: 130,
  brokenPipe: 141,
  terminated: 143,
} as const;
