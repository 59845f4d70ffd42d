export type Log = (level: 'info' | 'error', event: string, fields?: Record<string, unknown>) => void;

/** One JSON object a line. */
export const jsonLog: Log = (level, event, fields) =>
  console.log(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));

/** Where an exception came from, without its message, which can quote a prompt or a key. */
export function describeFault(fault: unknown): Record<string, unknown> {
  if (!(fault instanceof Error)) return { fault: typeof fault };
  const { code, status } = fault as { code?: unknown; status?: unknown };
  const frames = fault.stack?.slice(String(fault).length).match(/(?<=^\s+at ).+/gm);
  return { fault: fault.constructor.name, code, status, at: frames?.slice(0, 4) };
}
