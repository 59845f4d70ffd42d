import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { temporaryFolder } from '../testing/folder';
import { readCaps } from './caps';
import { createLedger } from './ledger';
import { memoryStore } from './memory-store';
import { openSqliteStore } from './sqlite-store';
import { balanceOf } from './testing/balance';
import { describeLedgerStore } from './testing/contract';

const folder = await temporaryFolder();
afterAll(folder.remove);

let files = 0;
async function openFile(name = `${files++}.db`, now = Date.now) {
  const store = await openSqliteStore(join(folder.path, 'my data #1', name), now);
  onTestFinished(() => store.close());
  return store;
}

describeLedgerStore('memory', memoryStore);
describeLedgerStore('SQLite', () => openFile());

it('survives a restart, and drops a month after 40 days', async () => {
  let now = Date.UTC(2030, 0, 31);
  const open = async () => {
    const store = await openFile('kept.db', () => now);
    return { store, ledger: createLedger(store, readCaps({}), () => now) };
  };
  const claim = { user: 'ada', opensTurn: true, leastUsd: 1, mostUsd: 1, ifLostUsd: 1 };
  const first = await open();
  await first.ledger.settle(await first.ledger.reserve(claim), 0.5);
  first.store.close();

  const { store, ledger } = await open();
  expect(await balanceOf(ledger, 'ada', '2030-01')).toEqual({ turnsRemaining: 149, budgetRemainingUsd: 2.5 });
  now += 40 * 86_400_000;
  await ledger.reserve(claim);
  expect(await store.read(['2030-01:user:ada', '2030-01:total'])).toEqual([undefined, undefined]);
});
