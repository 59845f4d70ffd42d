/** A name as it is compared, whatever its case, width or padding. Anything but text is empty. */
export const foldName = (raw: unknown) =>
  typeof raw === 'string' ? raw.normalize('NFKC').trim().toLowerCase() : '';

/** What a user wrote, short enough for a message. */
export const quote = (raw: unknown) =>
  `“${(typeof raw === 'string' ? raw : JSON.stringify(raw)).slice(0, 40)}”`;
