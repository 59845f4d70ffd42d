import type { Row } from './types';

export const HEADER = [
  '| Work | Unit | Ours | Peer | Floor | Ratio | Goal | Met |',
  '| --- | --- | --: | --: | --: | --: | --- | --- |',
].join('\n');

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

/** Each figure's median over several runs of one case. */
export function medianRows(runs: readonly Row[][]): Row[] {
  return runs[0]!.map((row, index) => {
    const median = (key: 'ours' | 'peer' | 'floor') =>
      row[key] === undefined
        ? undefined
        : quantile(
            runs.map((run) => run[index]![key]!),
            0.5,
          );
    return { ...row, ours: median('ours')!, peer: median('peer'), floor: median('floor') };
  });
}

function judge({ ours, peer, floor, goal }: Row): { ratio?: number; text: string; met?: boolean } {
  if (!goal) return { ratio: peer && ours / peer, text: '' };
  if ('atMost' in goal) return { text: `≤ ${goal.atMost}`, met: ours <= goal.atMost };
  if ('atLeast' in goal) return { text: `≥ ${goal.atLeast}`, met: ours >= goal.atLeast };
  const [share, base, name] =
    'ofPeer' in goal ? [goal.ofPeer, peer!, 'peer'] : [goal.ofFloor, floor!, 'floor'];
  return { ratio: ours / base, text: `${share} × ${name}`, met: ours / base <= share };
}

export function formatRow(row: Row): string {
  const { ratio, text, met } = judge(row);
  const figures = [row.ours, row.peer, row.floor, ratio].map((value) =>
    value === undefined ? '' : value >= 100 ? Math.round(value) : +value.toPrecision(3),
  );
  const verdict = met === undefined ? '' : met ? 'yes' : '**no**';
  return `| ${[row.label, row.unit, ...figures, text, verdict].join(' | ')} |`;
}
