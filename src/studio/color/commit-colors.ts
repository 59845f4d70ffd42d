/** Reads typed colours and hands them to `take`, or gives the reason why not. The parser loads on first use. */
export async function commitColors(
  typed: string,
  most: number,
  take: (colors: string[]) => void,
): Promise<string | undefined> {
  const { readTypedColor, splitColors } = await import('../../params/respell');
  const names = most > 1 ? splitColors(typed) : [typed];
  const colors = names.flatMap((name) => readTypedColor(name) ?? []);
  if (names.length > most) return `That is ${names.length} colours, and the limit is ${most}.`;
  if (!colors.length || colors.length < names.length) {
    const unread = names.find((name) => !readTypedColor(name)) ?? '';
    return `“${unread.slice(0, 24)}” is not a colour. Try #7c3aed, rgb(…) or a name.`;
  }
  take(colors);
}
