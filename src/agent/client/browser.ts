/** What the client uses of a browser. The command runs it too, with none of these. */
export const browser = globalThis as {
  window?: EventTarget;
  document?: EventTarget & { hidden: boolean };
  navigator?: { onLine?: boolean };
};
