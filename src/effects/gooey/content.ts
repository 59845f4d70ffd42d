import type { Host, Theme } from '../../params/host';
import type { ValuesOf } from '../../params/spec';
import { evenRadii, radiiCss, surfaceOf } from '../card';
import type { MarkupNode } from '../guide';
import type { spec } from './spec';

type Gooey = ValuesOf<typeof spec>;
type Style = Record<string, string>;

const MENU_RADIUS = 92;
const PLUS = 'M12 5v14M5 12h14';
const ACTIONS = {
  Note: 'M6 3.5h8l4.5 4.5v12.5h-12.5zM9.5 12.5h5.5M9.5 16h3.5',
  Photo: 'M4 5h16v14h-16zM4 16l5-5 7 8M14 16l2.5-2.5 3.5 3.5M15.5 9h.01',
  Voice: 'M4 11v2M8 8v8M12 4v16M16 8v8M20 11v2',
  Place: 'M12 21c-4-4-7-7-7-11a7 7 0 0 1 14 0c0 4-3 7-7 11zM12 8a2 2 0 1 0 .01 0',
};

const px = (length: number) => `${Math.round(length)}px`;

/** A box of this size, centred on a point of the group. */
function placed(x: number, y: number, width: number, height: number, radius: string): Style {
  const box = { left: px(x - width / 2), top: px(y - height / 2), width: px(width), height: px(height) };
  return { position: 'absolute', ...box, 'border-radius': radius };
}

function roundButton(label: string, path: string, style: Style, attributes?: Style): MarkupNode {
  const stroke = {
    stroke: 'currentColor',
    'stroke-width': '1.7',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const icon: MarkupNode = {
    tag: 'svg',
    attributes: { viewBox: '0 0 24 24', width: '22', height: '22', fill: 'none' },
    style: { 'vertical-align': 'middle', ...stroke },
    children: [{ tag: 'path', attributes: { d: path } }],
  };
  return {
    tag: 'button',
    attributes: { type: 'button', 'aria-label': label, ...attributes },
    style: { ...style, padding: '0', border: '0', cursor: 'pointer' },
    children: [icon],
  };
}

function card(title: string, detail: string, style: Style): MarkupNode {
  return {
    tag: 'div',
    attributes: { 'data-gooey': 'drag', 'data-autoplay': '', tabindex: '0' },
    style: {
      ...style,
      display: 'grid',
      'place-content': 'center',
      'text-align': 'center',
      cursor: 'grab',
      'touch-action': 'none',
      'user-select': 'none',
    },
    children: [
      { tag: 'span', style: { 'font-size': '15px', 'font-weight': '600' }, children: [title] },
      { tag: 'span', style: { 'font-size': '12px' }, children: [detail] },
    ],
  };
}

const SCENES: Record<Gooey['effect'], (host: Host, surface: Style, theme: Theme) => MarkupNode[]> = {
  morph(host, surface) {
    const [x, y, radius] = [host.width / 2, host.height - 48, radiiCss(host)];
    const role = {
      'data-gooey': 'toggle',
      'data-turn': '135',
      'data-autoplay': '',
      'aria-expanded': 'false',
    };
    const items = Object.entries(ACTIONS).map(([label, path], at) => {
      const angle = (at - 1.5) * 0.92;
      const box = placed(
        x + Math.sin(angle) * MENU_RADIUS,
        y - Math.cos(angle) * MENU_RADIUS,
        52,
        52,
        radius,
      );
      return roundButton(label, path, { ...box, ...surface });
    });
    const style = { ...placed(x, y, 60, 60, radius), ...surface, 'z-index': '1' };
    return [roundButton(host.text, PLUS, style, role), ...items];
  },
  move(host, _surface, theme): MarkupNode[] {
    const [x, y, length] = [host.width / 2, host.height / 2, host.width - 48];
    const [track, thumb] = theme === 'dark' ? ['#29292e', '#ededf0'] : ['#dedee3', '#29292e'];
    return [
      {
        tag: 'div',
        attributes: { 'data-gooey': 'track', 'data-fill': track },
        style: placed(x, y, length, 8, '4px'),
      },
      {
        tag: 'div',
        attributes: { 'data-gooey': 'thumb', 'data-fill': host.fill || thumb, 'data-autoplay': '' },
        style: placed(x, y, 36, 36, radiiCss(host)),
      },
      {
        tag: 'input',
        attributes: { type: 'range', 'aria-label': host.text },
        style: { ...placed(x, y, length + 8, 44, '0'), margin: '0', cursor: 'pointer' },
      },
    ];
  },
  bend: (host, surface) => [
    card(host.text, 'Drag to reschedule', {
      ...placed(host.width / 2, host.height / 2, 208, 92, radiiCss(host)),
      ...surface,
    }),
  ],
  melt(host) {
    const side = (sign: number, fill: string) => {
      const box = placed(host.width / 2 + sign * 118, host.height / 2 + sign * 16, 164, 136, radiiCss(host));
      return { ...box, background: fill, color: surfaceOf({ ...host, fill }, 'dark').ink };
    };
    return [
      card(host.text, '24 tracks', side(-1, host.fill || '#ff9447')),
      card('After dark', '18 tracks', side(1, '#5b35f0')),
    ];
  },
};

/** The sample is the space that the children move in. Its corners, text and fill go to the children. */
export function sampleHost({ effect, morphSpread }: Gooey): Host {
  const reach = Math.round(MENU_RADIUS * morphSpread * 1.12) + 30;
  const [width, height, radius, text] = (
    {
      morph: [2 * reach, reach + 48, 30, 'Add'],
      move: [360, 64, 18, 'Volume'],
      bend: [400, 220, 22, 'Design review'],
      melt: [424, 192, 30, 'Golden hour'],
    } as const
  )[effect];
  return { width, height, radii: evenRadii(radius), text, fill: '' };
}

export function sampleContent(values: Gooey, host: Host, theme: Theme): MarkupNode[] {
  const plain = theme === 'dark' ? '#29292e' : '#ffffff';
  const { fill, ink } = surfaceOf({ ...host, fill: values.fill || host.fill || plain }, theme);
  return [
    {
      tag: 'div',
      attributes: { 'data-gooey': 'group' },
      style: { position: 'relative', width: px(host.width), height: px(host.height) },
      children: SCENES[values.effect](host, { background: fill, color: ink }, theme),
    },
  ];
}
