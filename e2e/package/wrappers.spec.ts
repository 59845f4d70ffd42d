import { installProbe } from '../support/effect-probe';
import { expect, test } from './project';

const POLICY = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";

/** The same page in either framework. `h` takes children as React's does, and `on` spells a listener. */
const TREE = `export const tree = (h, S, on, { beam, voice }) =>
  h('main', {},
    h(S.SheenBeam, { time: 1, id: 'first', [on.class]: 'card', [on.coreError]: hear, ...beam }, h('button', {}, 'Go')),
    h(S.SheenOrb, { time: 1, size: 32 }),
    h(S.SheenMetal, { time: 1, interactive: false }, h('button', {}, 'Buy')),
    h(S.SheenGooey, { time: 1, blur: 9 }, h('button', {}, 'A'), h('button', {}, 'B')),
    h(S.SheenVoice, { time: 1, level: 0.5, ...voice }, h('p', {}, 'Listening')),
    h(S.SheenImage, { time: 1, progress: 0 }, h('img', { width: 80, height: 80, alt: '' })),
    h(S.SheenAvatars, { time: 1, size: 48, seed: '"><b>Ada' }),
  );
  const hear = (event) => { event.preventDefault(); globalThis.heard = event.detail; };
  export const first = { beam: { colorVariant: 'custom', colors: ['#ff0000', '#0000ff'], active: true } };`;

const FRAMEWORKS = {
  Vue: {
    app: `import { createSSRApp, h, ref } from 'vue';
      import * as S from 'sheen-studio/vue';
      import { first, tree } from './tree.js';
      const state = ref(first);
      const make = (type, props, ...children) => h(type, props, typeof type === 'string' ? children : () => children);
      export const app = createSSRApp(() => tree(make, S, { class: 'class', coreError: 'onCoreerror' }, state.value));
      export const update = (next) => (state.value = next);`,
    server: `import { renderToString } from 'vue/server-renderer';
      import { app } from './app.js';
      process.stdout.write(await renderToString(app));`,
    client: `import { app, update } from './app.js';
      app.mount('#app');
      globalThis.update = update;`,
  },
  React: {
    app: `import { createElement, StrictMode, useEffect, useState } from 'react';
      import * as S from 'sheen-studio/react';
      import { first, tree } from './tree.js';
      function App() {
        const [state, setState] = useState(first);
        useEffect(() => void (globalThis.update = setState), []);
        return tree(createElement, S, { class: 'className', coreError: 'onCoreError' }, state);
      }
      export const app = createElement(StrictMode, {}, createElement(App));`,
    server: `import { renderToString } from 'react-dom/server';
      import { app } from './app.js';
      process.stdout.write(renderToString(app));`,
    client: `import { hydrateRoot } from 'react-dom/client';
      import { app } from './app.js';
      hydrateRoot(document.querySelector('#app'), app);`,
  },
};

for (const [name, { app, server, client }] of Object.entries(FRAMEWORKS)) {
  test(`${name} renders on a server, hydrates under a strict policy, and updates`, async ({
    page,
    project,
  }) => {
    project.write('tree.js', TREE);
    project.write('app.js', app);
    const rendered = project.node(project.write('server.js', server));
    expect(rendered.stderr).toBe('');
    // The separately built embed must find the package's runtime, and leave its element alone.
    const scripts =
      '<script type="module" src="embed/orb.js"></script><script type="module" src="app.js"></script>';
    const body = `<!doctype html><div id="app">${rendered.stdout}</div>${scripts}`;
    const code = await project.bundle(client);
    const headers = { 'content-type': 'text/html', 'content-security-policy': POLICY };
    await page.route('**/app.html', (route) => route.fulfill({ body, headers }));
    await page.route('**/app.js', (route) => route.fulfill({ body: code, contentType: 'text/javascript' }));
    const complaints = [];
    page.on('console', (message) => {
      const isDriverNote = message.text().includes('GL Driver Message');
      if (['warning', 'error'].includes(message.type()) && !isDriverNote) complaints.push(message.text());
    });
    await page.addInitScript(installProbe);
    await page.goto('app.html');
    await page.waitForFunction(() => globalThis.update, undefined, { polling: 50 });

    const beam = page.locator('sheen-beam#first.card');
    await expect(beam).toHaveAttribute('colors', '#ff0000 #0000ff');
    await expect(beam).toHaveAttribute('color-variant', 'custom');
    await expect(beam.getByRole('button')).toHaveText('Go');
    await expect(page.locator('sheen-gooey')).toHaveAttribute('blur', '9');
    expect(await page.locator('sheen-gooey').evaluate((element) => typeof element.blur)).toBe('function');
    await expect(page.locator('sheen-metal')).toHaveAttribute('interactive', 'false');
    await expect(page.locator('sheen-avatars')).toHaveAttribute('seed', '"><b>Ada');
    await expect(page.locator('sheen-avatars')).not.toHaveAttribute('interactive');
    for (const element of await page.locator('main > *').all()) {
      await expect.poll(() => element.evaluate((shown) => probe.ink(shown))).toBeGreaterThan(0);
    }
    expect(await page.evaluate(() => probe.made.contexts)).toBe(1);

    const voice = page.locator('sheen-voice');
    const readInputs = () =>
      voice.evaluate(({ level, stream }) => [level, stream && stream === globalThis.given]);
    await expect.poll(readInputs).toEqual([0.5, undefined]);
    await page.evaluate(() => {
      globalThis.given = new MediaStream();
      update({ beam: { core: 'not GLSL' }, voice: { stream: given, level: undefined } });
    });
    await expect.poll(readInputs).toEqual([undefined, true]);
    await expect(beam).not.toHaveAttribute('colors');
    await expect.poll(() => page.evaluate(() => globalThis.heard)).toMatch(/error/i);
    await page.evaluate(() => update({ beam: { active: false } }));
    await expect(beam).toHaveAttribute('active', 'false');
    await expect.poll(readInputs).toEqual([0.5, undefined]);
    expect(complaints).toEqual([]);
  });
}
