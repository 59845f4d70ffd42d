import { useEventListener } from '@vueuse/core';
import { effectIds, effects } from '../../effects/registry';
import { matchesShortcut } from '../../ui/shortcut';
import { useCompareStore } from '../compare/store';
import { useLooksStore } from '../looks/store';
import { useStageStore } from '../stage/store';
import { KEYS } from './keys';
import { hashOf } from './route';
import { useShellStore } from './store';

export interface Command {
  label: string;
  /** The first is the one that is shown. */
  keys: readonly string[];
  run(): unknown;
}

export function useCommands(): Command[] {
  const [looks, stage, shell, compare] = [
    useLooksStore(),
    useStageStore(),
    useShellStore(),
    useCompareStore(),
  ];
  const command = (label: string, keys: string | string[], run: Command['run']) => ({
    label,
    keys: [keys].flat(),
    run,
  });
  return [
    command('Play or pause', KEYS.play, stage.togglePlay),
    command('Undo', KEYS.undo, () => looks.draft.travel('undo')),
    command('Redo', [KEYS.redo, 'Mod+Y'], () => looks.draft.travel('redo')),
    command('Dark or light', KEYS.theme, stage.toggleTheme),
    command('Manual controls', KEYS.manual, () => (shell.tab = 'manual')),
    command('Agent', KEYS.agent, () => (shell.tab = 'agent')),
    command('Presets', KEYS.presets, () => shell.toggleTray('presets')),
    command('Variations', KEYS.variations, () => shell.toggleTray('variations')),
    command('Your own component', KEYS.component, () => shell.toggleTray('component')),
    command('Pin as A and compare', KEYS.pin, () =>
      compare.mode === 'pinned' ? compare.stop() : compare.pin(),
    ),
    command('Dark beside light', KEYS.themes, () => (compare.showsThemes = !compare.showsThemes)),
    command('Zoom in', [KEYS.zoomIn, '='], () => stage.stepZoom(1)),
    command('Zoom out', KEYS.zoomOut, () => stage.stepZoom(-1)),
    command('Zoom to fit', KEYS.fit, () => (stage.zoom = undefined)),
    command('Save as a preset', KEYS.save, () => (shell.dialog = 'save')),
    command('Share a link', KEYS.share, () => (shell.dialog = 'share')),
    command('Export', KEYS.export, () => (shell.dialog = 'export')),
    command('Shortcuts', KEYS.help, () => (shell.dialog = 'shortcuts')),
    ...effectIds
      .slice(0, 9)
      .map((id, at) => command(effects[id].guide.label, `${at + 1}`, () => (location.hash = hashOf(id)))),
  ];
}

const TEXT_ENTRY =
  'textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])';

/** Whether the focused element has its own use for this shortcut. */
function isTaken(target: Element, shortcut: string): boolean {
  if (shortcut === KEYS.save) return !!target.closest('.ui-dialog');
  // A field with nothing half typed leaves undo to the Studio.
  if (shortcut.startsWith('Mod+'))
    return !!target.closest('.ui-dialog') || target.matches(`:is(${TEXT_ENTRY}):not([data-settled])`);
  if (target.closest(`${TEXT_ENTRY}, [role=dialog], [role=menu]`)) return true;
  return (
    shortcut === KEYS.play && target.matches('button, summary, [role=button], [role=log], [type=checkbox]')
  );
}

export function useShortcuts(): void {
  const commands = useCommands();
  useEventListener('keydown', (event) => {
    // The code editor is inside a shadow root.
    const [target] = event.composedPath();
    // Autofill sends a key event that has no key.
    if (!event.key || event.defaultPrevented || event.isComposing || !(target instanceof Element)) return;
    for (const { keys, run } of commands) {
      const shortcut = keys.find((key) => matchesShortcut(event, key));
      if (!shortcut || isTaken(target, shortcut)) continue;
      event.preventDefault();
      if (!event.repeat || shortcut.startsWith('Mod+')) run();
    }
  });
}
