import type { Host } from '../../src/params/host';
import { effects, type EffectId } from '../../src/effects/registry';
import { defaultsOf, type Values } from '../../src/params/spec';
import { elementHtml } from '../../src/snippets/code';

/** An effect's element around its guide's example content, on dark unless `changed` has a theme. */
export function effectMarkup(id: EffectId, changed: Values = {}, hostChanges: Partial<Host> = {}): string {
  const { spec, guide } = effects[id];
  const values = { ...defaultsOf(spec), ...changed };
  const children = guide.content(
    values,
    { ...guide.host(values), ...hostChanges },
    changed.theme === 'light' ? 'light' : 'dark',
  );
  return elementHtml(id, { props: { theme: 'dark', ...changed }, children });
}
