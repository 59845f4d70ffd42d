import type { Host, Theme } from '../params/host';
import type { MarkupNode } from '../effects/guide';
import { effects, type EffectId } from '../effects/registry';
import type { Look } from '../params/look';
import { defaultsOf, type Values } from '../params/spec';
import { withoutDefaults } from '../params/values';

export interface SnippetOptions {
  /** `auto` follows the page that the code is pasted into. The default is the look's own theme, or else `auto`. */
  theme?: Theme | 'auto';
  /** The address of a picture to show in place of the sample one, where the effect has one. */
  picture?: string;
}

/** What every kind of snippet says about a look. */
export interface Example {
  /** The values that differ from the defaults, then `theme` unless it is `auto`. */
  props: Values;
  style?: MarkupNode['style'];
  children: readonly MarkupNode[];
  /** The theme that the children are coloured for. */
  theme: Theme;
}

function withPicture(sample: MarkupNode | undefined, src: string, host: Host): MarkupNode {
  if (sample?.tag !== 'img') {
    const size = { width: `${host.width}px`, height: `${host.height}px` };
    const style = { display: 'block', ...size, 'object-fit': 'contain' };
    return { tag: 'img', attributes: { src, alt: host.text }, style };
  }
  // A fragment is addressed to the effect, not part of the picture.
  const fragment = /#.*/.exec(sample.attributes?.src ?? '')?.[0] ?? '';
  return { ...sample, attributes: { ...sample.attributes, src: src + fragment } };
}

export function exampleOf(look: Look<EffectId>, options: SnippetOptions = {}): Example {
  const { spec, guide } = effects[look.effect];
  const values = { ...defaultsOf(spec), ...look.values, paused: false };
  const host = { ...guide.host(values), ...look.host };
  const chosen = options.theme ?? look.theme ?? 'auto';
  const theme = chosen === 'auto' ? (look.theme ?? 'dark') : chosen;
  const content = guide.content(values, host, theme);
  const { core, ...changed } = withoutDefaults(spec, values);
  return {
    props: { ...changed, ...(chosen !== 'auto' && { theme }), ...(core && { core }) },
    style: guide.hugsContent ? { width: 'fit-content' } : undefined,
    children:
      options.picture && guide.picture?.(values) ? [withPicture(content[0], options.picture, host)] : content,
    theme,
  };
}
