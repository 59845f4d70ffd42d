const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
const NAMES: Record<string, string> = IS_APPLE ? { Mod: '⌘', Shift: '⇧' } : { Mod: 'Ctrl' };

/** "Mod+Z" as the keys of this platform. */
export function shortcutKeys(shortcut: string): string[] {
  return shortcut.split(/(?<=.)\+/).map((key) => NAMES[key] ?? key);
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split(/(?<=.)\+/);
  const key = parts.at(-1)!.toLowerCase();
  // On a layout without Latin letters, the key's position stands in for its letter.
  const typed = /^[^\0-~]$/.test(event.key) ? event.code.replace('Key', '') : event.key;
  // Signs and digits need Shift on some layouts.
  const shiftMatters = /^[a-z]/.test(key);
  return (
    (typed === ' ' ? 'space' : typed.toLowerCase()) === key &&
    parts.includes('Mod') === (event.ctrlKey || event.metaKey) &&
    (!shiftMatters || parts.includes('Shift') === event.shiftKey) &&
    !event.altKey
  );
}
