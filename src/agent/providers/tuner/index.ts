import { applyPatch } from '../../../params/apply-patch';
import type { Provider } from '../../provider';

/** The provider that needs no model and no network. */
export const tuner: Provider = {
  name: 'tuner',
  async *respond({ effect: { spec, guide }, values, messages, locked }) {
    const text = messages.at(-1)?.text.toLowerCase() ?? '';
    const patch: Record<string, number> = {};
    const move = (key: string, direction: number) => {
      const param = spec[key];
      if (param?.kind === 'range')
        patch[key] = Number(values[key]) + (direction * (param.max - param.min)) / 6;
    };
    if (/calm|soft|柔和/.test(text)) move('strength', -1);
    if (/calm|slow|慢/.test(text)) move('duration', 1);
    if (/fast|快/.test(text)) move('duration', -1);
    for (const [key, { label }] of Object.entries(guide.params)) {
      if (text.includes(label.toLowerCase())) move(key, /less|lower/.test(text) ? -1 : 1);
    }
    const { applied } = applyPatch(spec, values, patch, { locked });
    const isChanged = Object.keys(applied).length > 0;
    if (isChanged) yield { type: 'params', patch: applied };
    yield { type: 'text', text: isChanged ? 'Done. ' : 'I did not understand that, so nothing changed. ' };
    yield { type: 'text', text: `Try **${guide.examples[0]}**.` };
  },
};
