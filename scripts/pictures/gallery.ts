import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { FONT } from '../../e2e/support/font';
import { effectIds, effects, type EffectId } from '../../src/effects/registry';
import type { Host, Theme } from '../../src/params/host';
import { defaultsOf, type Values } from '../../src/params/spec';
import { elementHtml } from '../../src/snippets/code';

const CARD = { width: 250, height: 104, text: '' };

type Shot = [preset: string, time: number, changes?: Values, host?: Partial<Host>];

/** Three presets of each effect, each at a telling moment. */
const SHOTS: Partial<Record<EffectId, Shot[]>> = {
  beam: [
    ['Prism', 0.9, {}, CARD],
    ['Ember line', 1.6, {}, CARD],
    ['Aurora', 7.2, {}, CARD],
  ],
  orb: [
    ['Orbit', 2.4, { size: 170 }],
    ['Synapse', 2.4, { size: 170 }],
    ['Silk', 2.4, { size: 170 }],
  ],
  metal: [
    ['Prism ring', 2],
    ['Mercury', 2, {}, { width: 150, height: 150 }],
    ['Bullion', 2, {}, { width: 250, height: 72 }],
  ],
  gooey: [
    ['Honey', 0.95],
    ['Droplet', 0.3, {}, { width: 230 }],
    ['Marble', 1.4],
  ],
  voice: [
    ['Assistant', 1.6, {}, CARD],
    ['Dunes', 1.6, {}, CARD],
    ['Pulsar', 1.6, {}, CARD],
  ],
  image: [
    ['Tide pool', 0.9],
    ['Silver', 2.1],
    ['Arcade', 1.75],
  ].map(([preset, time]) => [preset, time, {}, { width: 160, height: 160 }] as Shot),
  avatars: [
    ['Gummy', 3.7, { size: 150 }],
    ['Catnap', 3.7, { size: 150 }],
    ['On the job', 3.7, { size: 150 }],
  ],
};

function cell(id: EffectId, [name, time, changes, host]: Shot, theme: Theme): string {
  const { spec, guide } = effects[id];
  const props = { ...(guide.presets.find((preset) => preset.name === name)!.values as Values), ...changes };
  const values = { ...defaultsOf(spec), ...props };
  const children = guide.content(values, { ...guide.host(values), ...host }, theme);
  const element = elementHtml(id, { props: { ...props, theme, time }, children });
  return `<figure class="${theme}">${element}<figcaption><b>${guide.label}</b> ${name}</figcaption></figure>`;
}

export async function drawGallery(page: Page): Promise<void> {
  const shown = effectIds.filter((id) => SHOTS[id]);
  const cells = shown.flatMap((id) =>
    (['dark', 'light'] as const).flatMap((theme) => SHOTS[id]!.map((shot) => cell(id, shot, theme))),
  );
  await page.goto('blank.html');
  await page.setContent(`<!doctype html><meta charset="utf-8"><style>
    @font-face { font-family: Inter; font-weight: 100 900; src: url(data:font/woff2;base64,${readFileSync(FONT, 'base64')}) }
    body { display: grid; grid: auto-flow 240px / repeat(6, 330px); margin: 0; font: 14px Inter }
    figure { position: relative; display: grid; place-content: center; margin: 0 }
    figcaption { position: absolute; bottom: 8px; left: 16px; font-size: 12px; opacity: .6 }
    b { font-weight: 600 }
    [effect=melt] { scale: .72 }
    .dark { background: #0a0a0b; color: #ededf0 }
    .light { background: #f4f4f5; color: #1b1b1e }
  </style>${cells.join('')}`);
  await page.setViewportSize({ width: 6 * 330, height: shown.length * 240 });
  for (const id of shown) await page.evaluate(`import('./embed/${id}.js').then(() => {})`);
  await page.waitForFunction(`[...document.querySelectorAll('[time]')].every((one) => one.draw().width)`);
}
