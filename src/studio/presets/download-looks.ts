import type { Look } from '../../params/look';
import { writeLookFile } from '../../snippets/look-file';
import { download } from '../../ui/download';

export function downloadLooks(looks: readonly Look[]): void {
  const name = looks.length === 1 ? (looks[0]!.name ?? looks[0]!.effect) : 'presets';
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'look';
  download(new Blob([writeLookFile(looks)], { type: 'application/json' }), `${stem}.sheen.json`);
}
