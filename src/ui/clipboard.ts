/** How long a button shows that it has copied. */
export const CONFIRMED_MS = 1500;

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain http has only the old command. Its usual hidden field would lose the focus to an open dialog.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData!.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    document.execCommand('copy');
    document.removeEventListener('copy', fill);
  }
}
