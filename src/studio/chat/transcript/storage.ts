import { openDB } from 'idb';
import { toRaw } from 'vue';
import type { EffectId } from '../../../effects/registry';
import { FORMAT_VERSION, type Turn } from './turn';

const STORE = 'turns';
/** Few enough records to pack or unpack within a frame. */
const PAGE = 250;

let opening: ReturnType<typeof openDB> | undefined;

/** One record a turn, so that a reply rewrites only itself and two tabs cannot overwrite each other. */
function database() {
  return (opening ??= openDB('sheen-chat', 1, {
    upgrade: (db) => db.createObjectStore(STORE, { keyPath: ['effect', 'at', 'id'] }),
    blocking: (_, __, { target }) => (target as IDBDatabase).close(),
    terminated: () => (opening = undefined),
  }));
}

const keyOf = ({ effect, at, id }: Turn) => [effect, at, id];

function isReadable(record: Partial<Turn>): record is Turn {
  const { version, prompt, reply, before, applied } = record;
  const hasText = typeof prompt?.text === 'string' && typeof reply === 'string';
  return version === FORMAT_VERSION && hasText && !!before && !!applied;
}

/** Records that are damaged or from a newer release are counted, and left as they are. */
export async function loadTurns(effect: EffectId): Promise<{ turns: Turn[]; unreadable: number }> {
  const db = await database();
  const records: Turn[] = [];
  for (let page; !page || page.length === PAGE;) {
    const from = records.length ? keyOf(records.at(-1)!) : [effect];
    page = await db.getAll(STORE, IDBKeyRange.bound(from, [effect, []], true), PAGE);
    records.push(...page);
  }
  const turns = records.filter(isReadable);
  return { turns, unreadable: records.length - turns.length };
}

export async function writeTurns(saved: readonly Turn[], removed: readonly Turn[] = []): Promise<void> {
  const transaction = (await database()).transaction(STORE, 'readwrite');
  const { store } = transaction;
  const writes = [
    ...removed.map((turn) => () => store.delete(keyOf(turn))),
    ...saved.map((turn) => () => store.put(toRaw(turn))),
  ];
  async function writeAll(): Promise<void> {
    for (const [at, write] of writes.entries()) {
      // A failure also rejects `done`, which reports it.
      const written = write().catch(() => {});
      // Waiting on a request ends the task, and keeps the transaction open.
      if ((at + 1) % PAGE === 0) await written;
    }
    // Without this, a write made as the page closes is abandoned.
    transaction.commit();
  }
  await Promise.all([writeAll(), transaction.done]);
}
