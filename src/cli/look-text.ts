import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { EffectId } from '../effects/registry';
import type { Look } from '../params/look';
import { codeFor } from '../snippets/code';
import { linkTo } from '../snippets/link';
import { writeLookFile } from '../snippets/look-file';
import { pageFor } from '../snippets/page';
import { promptFor } from '../snippets/prompt';
import type { Format } from './formats';

export const embedPath = (site: string, id: EffectId) => join(site, 'embed', `${id}.js`);

/** A look as a file's text. `site` is the folder of the built Studio, and `studioUrl` where links lead. */
export async function lookAs(
  look: Look<EffectId>,
  format: Exclude<Format, 'events'>,
  { site, studioUrl }: { site: string; studioUrl: string },
): Promise<string> {
  switch (format) {
    case 'look':
      return writeLookFile([look]);
    case 'page':
      return pageFor(look, await readFile(embedPath(site, look.effect), 'utf8'));
    case 'prompt':
      return promptFor(look, 'html');
    case 'link':
      return (await linkTo(look, studioUrl)) + '\n';
    default:
      return codeFor(look, format);
  }
}
