import { beforeEach, describe, expect, test, vi } from 'vitest';
import { lookV1 } from '../../snippets/testing/samples';
import { toasts } from '../../ui/toast';
import { beginAgentEdit } from './agent-edit';
import { Draft } from './draft';

const KEY = 'sheen-studio.look.beam';
const open = () => new Draft('beam', 'look.beam');
let stored: Map<string, string>;
let localStorage;

beforeEach(() => {
  stored = new Map();
  localStorage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, text) => stored.set(key, text) };
  vi.stubGlobal('window', { localStorage });
  toasts.length = 0;
});

describe('undo', () => {
  test('a gesture is one step, and a new edit ends redo', () => {
    const [draft, drag] = [open(), {}];
    for (const strength of [70, 60, 50]) draft.edit({ strength }, { gesture: drag });
    draft.edit({}, { host: { width: 480 } });
    draft.travel('undo');
    expect([draft.values.strength, draft.hostChanges]).toEqual([50, {}]);
    draft.travel('undo');
    expect(draft.values.strength).toBe(80);
    draft.travel('redo');
    expect(draft.values.strength).toBe(50);
    draft.edit({ strength: 10 });
    expect(draft.history.future).toEqual([]);
  });

  test('pausing, and an edit that changes nothing, are no steps', () => {
    const draft = open();
    draft.setPaused(true);
    draft.edit({ strength: 80, nonsense: 1 });
    expect(draft.history.past).toEqual([]);
  });

  test('a radius slider takes the corners back, and undo returns both', () => {
    const draft = open();
    draft.edit({}, { host: { width: 480, radii: [1, 2, 3, 4] } });
    draft.edit({ radius: 8 });
    expect(draft.host).toMatchObject({ width: 480, radii: [8, 8, 8, 8] });
    draft.travel('undo');
    expect(draft.host.radii).toEqual([1, 2, 3, 4]);
  });
});

describe('an agent turn', () => {
  test('is one step, apart from a drag made during it, and the drag wins', () => {
    const draft = open();
    const turn = beginAgentEdit(draft);
    turn.apply({ duration: 3 });
    draft.edit({ strength: 30 });
    expect(turn.apply({ strength: 99, glowSize: 2 }).rejected).toMatchObject([{ key: 'strength' }]);
    expect(turn.end()).toMatchObject({ duration: 3, strength: 30, glowSize: 2 });
    expect([...draft.moved]).toEqual(['duration', 'glowSize']);
    draft.travel('undo');
    expect(draft.values).toMatchObject({ duration: 3, strength: 80, glowSize: 2 });
    draft.travel('undo');
    expect(draft.values).toEqual(turn.before);
  });

  test('leaves alone what is locked, even from mid-turn', () => {
    const draft = open();
    const turn = beginAgentEdit(draft);
    draft.toggleLock('duration');
    expect(turn.apply({ duration: 3, strength: 5 }).applied).toEqual({ strength: 5 });
  });
});

describe('autosave', () => {
  test('a version 1 save opens whole', () => {
    stored.set(KEY, JSON.stringify({ ...lookV1, locked: ['colors'] }));
    const { values, host, locked } = open();
    expect({ values, host, locked }).toMatchObject({
      values: lookV1.values,
      host: lookV1.host,
      locked: ['colors'],
    });
  });

  test('a tab that missed the other’s change builds on it all the same', () => {
    const [one, two] = [open(), open()];
    one.edit({ strength: 11 });
    two.edit({ duration: 5 });
    expect(open().values).toMatchObject({ strength: 11, duration: 5 });
  });

  test('data from a newer version is left untouched', () => {
    const newer = JSON.stringify({ ...lookV1, version: 2 });
    stored.set(KEY, newer);
    expect(open().edit({ strength: 5 }).values.strength).toBe(5);
    expect([...stored]).toEqual([[KEY, newer]]);
    expect(toasts[0].message).toMatch(/newer/);
  });

  test('damaged data is copied aside before anything replaces it', () => {
    stored.set(KEY, '{"format":"sheen-lo');
    open().edit({ strength: 5 });
    expect([...stored.values()]).toContain('{"format":"sheen-lo');
    expect(open().values.strength).toBe(5);
    expect(toasts[0].message).toMatch(/damaged/);
  });

  test('full storage keeps the earlier save, and says what was not saved', () => {
    const draft = open();
    draft.edit({ strength: 5 });
    localStorage.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    draft.edit({ strength: 6 });
    draft.edit({ duration: 4 });
    expect(draft.values).toMatchObject({ strength: 6, duration: 4 });
    expect(open().values.strength).toBe(5);
    expect(toasts.map(({ message }) => message)).toEqual([expect.stringMatching(/Border Beam look.*full/)]);
  });
});
