import { getSystemErrorMap } from 'node:util';

/** The user's arguments or files cannot be used. The message says how to mend them. */
export class InputError extends Error {}

/** "no such file or directory", without the code and call that Node puts round it. */
export const reasonOf = (fault: unknown) =>
  getSystemErrorMap().get((fault as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? (fault as Error).message;
