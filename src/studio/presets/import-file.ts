import { effects, type EffectId } from '../../effects/registry';
import type { Look } from '../../params/look';
import { checkFileSize, readLookFile, type LookFile } from '../../snippets/look-file';
import { toast } from '../../ui/toast';
import { useLooksStore } from '../looks/store';
import { mayRunCore } from '../share/consent';
import { hashOf } from '../shell/route';
import { useShellStore } from '../shell/store';
import { eachInSlices, nextTask } from '../tasks';
import ImportReport from './ImportReport.vue';
import { usePresetsStore } from './store';

async function read(file: File): Promise<LookFile | undefined> {
  try {
    checkFileSize(file.size);
    return readLookFile(await file.text());
  } catch (error) {
    toast(`Could not import “${file.name}”. ${(error as Error).message}`, { tone: 'error' });
  }
}

/** Adds a file's looks to the saved presets, and lists whatever was changed or skipped on the way. */
export async function importFile(file: File): Promise<void> {
  const [presets, shell] = [usePresetsStore(), useShellStore()];
  const contents = await read(file);
  if (!contents) return;
  await Promise.all([presets.loading, nextTask()]);

  const cores = new Set(contents.readings.map(({ look }) => look.values.core).filter(Boolean));
  const mayRun = !cores.size || (await mayRunCore('This file', [...cores].join('\n\n')));
  const known = new Set(presets.saved.map(({ look }) => JSON.stringify(look)));
  const stem = file.name.replace(/(\.sheen)?\.json$/i, '').slice(0, 60);
  const added: Look<EffectId>[] = [];
  const lines = [...contents.skipped];

  await eachInSlices(contents.readings, ({ look: given, notes }) => {
    const name = given.name ?? (stem || effects[given.effect].guide.label);
    const look = { ...given, name, values: mayRun ? given.values : { ...given.values, core: '' } };
    const note = (text: string) => lines.push(`${name}: ${text}`);
    notes.forEach(note);
    if (look.values.core !== given.values.core) note('Skipped its custom core.');
    if (known.has(JSON.stringify(look))) note('Skipped, since you have it already.');
    else added.push(look);
    known.add(JSON.stringify(look));
  });
  // The list shows the newest first, so this keeps the file's order.
  let unsaved = 0;
  await eachInSlices(added.toReversed(), (look) => presets.add(look) || unsaved++);
  if (unsaved) lines.push(`${unsaved} could not be saved, and will last only until you reload.`);

  if (added[0] && !added.some(({ effect }) => effect === useLooksStore().current))
    location.hash = hashOf(added[0].effect);
  shell.tray = 'presets';
  const summary = `Imported ${added.length} ${added.length === 1 ? 'preset' : 'presets'}`;
  if (lines.length) await shell.ask(ImportReport, { summary, lines });
  else toast(`${summary}.`);
}
