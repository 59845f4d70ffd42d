import assert from 'node:assert/strict';
import { effectMarkup } from '../../e2e/support/effect-markup';
import { effectIds, effects, type EffectId } from '../../src/effects/registry';
import { defaultsOf, type ChoiceParam, type Values } from '../../src/params/spec';
import type { Check, Session } from './session';

/** The choices that select another shader, or another path through one. */
const MAIN_CHOICES: Partial<Record<EffectId, string[]>> = {
  beam: ['size'],
  orb: ['state'],
  metal: ['variant'],
  gooey: ['effect'],
  voice: ['type', 'look'],
  image: ['preset'],
  avatars: ['shading', 'state'],
};
const HELD_TIME = 1.6;
const LEAST_INK = 20;
/** Rasterisers and fonts differ a little. */
const MOST_DIFFERENCE = 0.1;

const PAGE_STYLE = `<style>
  @font-face { font-family: Inter; font-weight: 100 900; src: url(inter.woff2) }
  body { display: grid; grid: auto-flow 190px / repeat(6, 1fr); margin: 0; font: 14px Inter }
  figure { position: relative; display: grid; grid: 0 / 0; place-content: center; place-items: unsafe center; margin: 0; overflow: hidden }
  figure > :first-child { scale: .6 }
  figcaption { position: absolute; bottom: 4px; left: 8px; font-size: 11px }
  .dark { background: #0a0a0b; color: #ededf0 }
  .light { background: #f4f4f5; color: #1b1b1e }
</style>`;

/** The first browser's sketch of each picture. */
const references = new Map<string, number[]>();

function variantsOf(id: EffectId): { name: string; values: Values }[] {
  const { spec, guide } = effects[id];
  const options = (MAIN_CHOICES[id] ?? []).flatMap((key) =>
    (spec[key] as ChoiceParam).options.map((option) => ({
      name: `${key}=${option}`,
      values: { [key]: option },
    })),
  );
  return [...options, ...guide.presets];
}

function figure(id: EffectId, caption: string, values: Values, page: string): string {
  const { spec, guide } = effects[id];
  const shown = { ...values, time: HELD_TIME, ...(spec.size?.kind === 'range' && { size: 200 }) };
  const height = Math.min(280, guide.host({ ...defaultsOf(spec), ...shown }).height);
  const element = effectMarkup(id, shown, { height });
  return `<figure class="${page}">${element}<figcaption>${caption}</figcaption></figure>`;
}

/** Runs in the page: each picture's ink, and its premultiplied colour summed over an 8 × 8 grid. */
function sketchAll() {
  return [...document.querySelectorAll('[time]')].map((element) => {
    const { width, offsetLeft, offsetTop } = element.draw();
    const { offsetWidth, offsetHeight } = element;
    // The grid lies on the element, since rounding can give its canvas a wider margin in one browser.
    const band = (place, length) => Math.max(0, Math.min(7, Math.floor((place * 8) / length)));
    const pixels = probe.pixels(element);
    const sketch = Array(8 * 8 * 4).fill(0);
    for (let at = 0; at < pixels.length; at += 4) {
      const [x, y] = [((at / 4) % width) + offsetLeft, Math.floor(at / 4 / width) + offsetTop];
      const cell = band(y, offsetHeight) * 8 + band(x, offsetWidth);
      for (let channel = 0; channel < 4; channel++)
        sketch[cell * 4 + channel] += pixels[at + 3] * (channel < 3 ? pixels[at + channel] / 255 : 1);
    }
    return { ink: probe.ink(element), sketch };
  });
}

function difference(a: number[], b: number[]): number {
  const sum = (values: number[]) => values.reduce((total, value) => total + Math.abs(value), 0);
  return sum(a.map((value, at) => value - b[at])) / sum(b);
}

async function show(session: Session, ids: readonly EffectId[], figures: string[]): Promise<void> {
  await session.open('plain.html', 1800, Math.ceil(figures.length / 6) * 190);
  await session.run(
    async (html, ids) => {
      document.body.innerHTML = html;
      await document.fonts.load('14px Inter');
      await Promise.allSettled([...document.images].map((image) => image.decode()));
      for (const id of ids) {
        const script = Object.assign(document.createElement('script'), {
          type: 'module',
          src: `embed/${id}.js`,
        });
        document.head.append(script);
        await customElements.whenDefined(`sheen-${id}`);
      }
      await probe.settle();
    },
    PAGE_STYLE + figures.join(''),
    ids,
  );
}

async function checkVariants(id: EffectId, session: Session): Promise<string> {
  const cells = variantsOf(id).flatMap(({ name, values }) =>
    ['dark', 'light'].map((theme) => ({
      key: `${id}, ${name}, ${theme}`,
      html: figure(id, name, { ...values, theme }, theme),
    })),
  );
  await show(
    session,
    [id],
    cells.map(({ html }) => html),
  );
  const pictures = await session.run(sketchAll);
  await session.photograph(`embed-${id}`);

  const problems: string[] = [];
  let worst;
  for (const [at, { key }] of cells.entries()) {
    const { ink, sketch } = pictures[at];
    if (ink < LEAST_INK) problems.push(`${key} is blank`);
    if (!references.has(key)) references.set(key, sketch);
    else {
      const share = difference(sketch, references.get(key));
      worst = Math.max(worst ?? 0, share);
      if (share > MOST_DIFFERENCE) problems.push(`${key} differs by ${Math.round(share * 100)}%`);
    }
  }
  assert(!problems.length, problems.join('; '));
  return `${cells.length} pictures${worst === undefined ? '' : `, within ${(worst * 100).toFixed(1)}%`}`;
}

/** Each effect is there three times: on `auto`, `dark` and `light`. The first must match one of the others. */
async function checkAutoTheme(session: Session): Promise<void> {
  const themes = ['auto', 'dark', 'light'];
  const figures = effectIds.flatMap((id) =>
    // The content is the same in all three, since some effects take colours from it.
    themes.map((theme) => figure(id, theme, {}, 'dark').replace('theme="dark"', `theme="${theme}"`)),
  );
  await show(session, effectIds, figures);
  for (const page of ['dark', 'light']) {
    await session.run(
      (page) => document.querySelectorAll('figure').forEach((one) => (one.className = page)),
      page,
    );
    await session.waitFor(
      `theme="auto" did not follow a ${page} page`,
      (offset) => {
        const elements = [...document.querySelectorAll('[time]')];
        const near = (a, b) => probe.distance(probe.pixels(a), probe.pixels(b)) < probe.ink(a) * 2;
        return elements.every((one, at) => at % 3 || near(one, elements[at + offset]));
      },
      themes.indexOf(page),
    );
    await session.photograph(`auto-${page}`);
  }
  assert.equal(await session.run(() => probe.made.contexts), 1, 'The embeds do not share one context');
}

export const embedChecks: Record<string, Check> = {
  ...Object.fromEntries(effectIds.map((id) => [`embed ${id}`, (session) => checkVariants(id, session)])),
  'embed theme="auto"': checkAutoTheme,
};
