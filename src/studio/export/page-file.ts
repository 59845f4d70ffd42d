import type { MarkupNode } from '../../effects/guide';
import type { EffectId } from '../../effects/registry';
import type { Look } from '../../params/look';
import { exampleOf } from '../../snippets/example';
import { pageFor, type PageOptions } from '../../snippets/page';
import { toDataUrl } from '../pictures/data-url';
import { fetchEmbed } from './embed-module';

async function inlined(url: string | URL): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error('Could not load a font or picture for the file. Reload and try again.');
  return toDataUrl(await response.blob());
}

const textOf = (node: MarkupNode | string): string =>
  typeof node === 'string' ? node : (node.children ?? []).map(textOf).join('');

/** The parts of the Studio's typeface that this text needs. Metal is cast in the shapes of its letters. */
async function fontsFor(text: string): Promise<PageOptions['fonts']> {
  const family = getComputedStyle(document.body).fontFamily;
  const needed = await document.fonts.load(`1em ${family}`, text.replace(/\s/g, ''));
  const rules = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .filter(({ style }) => family.includes(style.getPropertyValue('font-family')))
    .filter(({ style }) =>
      needed.some((face) => face.unicodeRange === style.getPropertyValue('unicode-range')),
    );
  const faces = rules.map(async ({ cssText, parentStyleSheet }) => {
    const [, address] = /url\("(.+?)"\)/.exec(cssText)!;
    return cssText.replace(
      address!,
      await inlined(new URL(address!, parentStyleSheet?.href ?? location.href)),
    );
  });
  return { family, faces: (await Promise.all(faces)).join('\n') };
}

/** One HTML file with the module, the typeface and the user's picture inside it. */
export async function pageFile(look: Look<EffectId>, options: Omit<PageOptions, 'fonts'>): Promise<Blob> {
  const [{ source }, fonts, picture] = await Promise.all([
    fetchEmbed(look.effect),
    fontsFor(exampleOf(look, options).children.map(textOf).join('')),
    options.picture && inlined(options.picture),
  ]);
  return new Blob([pageFor(look, source, { ...options, fonts, picture })], { type: 'text/html' });
}
