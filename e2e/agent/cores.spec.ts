import { effectIds, effects } from '../../src/effects/registry';
import { createLook } from '../../src/params/look';
import { defaultsOf } from '../../src/params/spec';
import { expect, previewOn, stockOf, test } from './fixtures';

const RED = 'vec4 core(float along, float envelope, float cycle) {\n  return vec4(1, 0, 0, 1);\n}';

function editorOn(page) {
  const source = page.getByRole('textbox', { name: 'Core source' });
  return {
    source,
    errors: page.getByRole('list', { name: 'Errors in the core' }),
    open: () => page.getByRole('button', { name: 'Edit code' }).click(),
    async write(text) {
      await source.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
  };
}

/** Saves a look with this core, as an earlier visit would have. */
async function saveCore(page, core) {
  const look = createLook('beam', { ...defaultsOf(effects.beam.spec), core }, {});
  await page.goto('blank.html');
  await page.evaluate((saved) => localStorage.setItem('sheen-studio.look.beam', saved), JSON.stringify(look));
}

const savedCore = (page) =>
  page.evaluate(() => JSON.parse(localStorage['sheen-studio.look.beam']).values.core);

test('every effect takes an edited core, and blames the right line of a broken one', async ({ page }) => {
  const refused = [];
  page.on(
    'console',
    (message) => /Content.Security.Policy/.test(message.text()) && refused.push(message.text()),
  );
  const editor = editorOn(page);
  await page.goto('./#/beam');
  await editor.open();
  for (const id of effectIds) {
    await page.goto(`./#/${id}`);
    await expect(previewOn(page, id)).toBeAttached();
    const good = `// Mine\n${stockOf(id)}`;
    await editor.write(good);
    await expect(previewOn(page, id)).toHaveAttribute('core', good);
    await editor.write(`// Mine\n\nfloat bad() { return nowhere; }\n${stockOf(id)}`);
    await expect(editor.errors).toContainText(/Line 3.*nowhere/);
    await expect(page.locator('.cm-lintRange-error').first()).toContainText('float');
    await expect(previewOn(page, id)).toHaveAttribute('core', good);
  }
  await expect(page.locator('.cm-editor')).toHaveCSS('display', 'flex');
  expect(refused).toEqual([]);
});

test('a core changes the picture, unfinished work survives a reload, and stock comes back', async ({
  page,
}) => {
  const editor = editorOn(page);
  const greenest = () =>
    previewOn(page).evaluate((element) => {
      const canvas = element.draw();
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((green, at) => at % 4 === 1 && green > data[at - 1] + 30 && data[at + 2] > 60)
        .length;
    });
  await page.goto('./#/beam');
  await editor.open();
  await editor.write(RED);
  await expect(previewOn(page)).toHaveAttribute('core', RED);
  expect(await greenest()).toBe(0);

  await editor.write(RED.replace('return', 'while (true) {}\n  return'));
  await expect(editor.errors).toContainText(/Line 2.*may never end/);
  await page.reload();
  await expect(previewOn(page)).toHaveAttribute('core', RED);
  await editor.open();
  await expect(editor.source).toContainText('while (true)');

  await page.getByRole('button', { name: 'Restore stock' }).click();
  await expect(previewOn(page)).toHaveAttribute('core', '');
  await expect(editor.source).toContainText('palette');
  expect(await greenest()).toBeGreaterThan(0);
});

test('a bad core in a saved look never reaches the GPU, and its source is kept', async ({ page }) => {
  await saveCore(page, RED.replace('return', 'while (along < -1.) {} return'));
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      if (source.includes('while (along')) throw new Error('The loop reached the compiler.');
      shaderSource.call(this, shader, source);
    };
  });
  await page.goto('./#/beam');
  await expect(page.getByText('The custom core was dropped')).toBeVisible();
  await expect(previewOn(page)).toHaveAttribute('core', '');
  expect(await savedCore(page)).toBe('');
  await editorOn(page).open();
  await expect(editorOn(page).source).toContainText('while (along');
});

test('a core that loses the context is dropped, also on the next load, until the user tries again', async ({
  page,
}) => {
  await saveCore(page, RED);
  await page.goto('./#/beam');
  await expect(previewOn(page)).toHaveAttribute('core', RED);
  await page.evaluate(() =>
    globalThis[Symbol.for('sheen-studio.runtime.2')].gpu.gl.getExtension('WEBGL_lose_context').loseContext(),
  );
  await expect(page.getByText('The graphics stopped while this core was drawing')).toBeVisible();
  await expect(previewOn(page)).toHaveAttribute('core', '');

  await saveCore(page, RED);
  await page.goto('./#/beam');
  await expect(page.getByText('stopped the graphics before')).toBeVisible();
  await expect(previewOn(page)).toHaveAttribute('core', '');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(previewOn(page)).toHaveAttribute('core', RED);
});

test('a core that stalls is dropped, and was marked before it was drawn', async ({ page }) => {
  await saveCore(page, RED);
  // The clock jumps by a minute whenever that core draws, so no real time is involved.
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    let lost = 0;
    performance.now = () => now() + lost;
    const { drawArraysInstanced } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArraysInstanced = function (...args) {
      if (document.querySelector('sheen-beam[core*="vec4(1, 0, 0, 1)"]')) {
        lost += 60_000;
        globalThis.marksWhileDrawing ??= JSON.parse(localStorage['sheen-studio.dropped-cores']).marks;
      }
      drawArraysInstanced.apply(this, args);
    };
  });
  await page.goto('./#/beam');
  await expect(page.getByText('too slow to draw')).toBeVisible();
  await expect(previewOn(page)).toHaveAttribute('core', '');
  expect(await page.evaluate('marksWhileDrawing')).toHaveLength(1);
});
