import { expect, test } from './fixtures';

test.beforeEach(({ studio }) => studio.open());

test('a typed number is the number meant, and nonsense keeps the old one and says so', async ({ studio }) => {
  for (const [label, attribute, typed, meant] of [
    ['Bloom', 'bloom-opacity', '0,5', '0.5'],
    ['Edge', 'stroke-opacity', ' .5 ', '0.5'],
    ['Strength', 'strength', '50%', '50'],
    ['Duration', 'duration', '2s', '2'],
    ['Corner radius', 'radius', '12px', '12'],
    ['Hue shift', 'hue-shift', '−30', '-30'],
    ['Length', 'length', '６５', '65'],
    ['Duration', 'duration', '1.38', '1.38'],
    ['Duration', 'duration', '99', '6'],
  ]) {
    await studio.enter(studio.number(label), typed);
    await studio.shows(attribute, meant);
    await expect(studio.number(label)).toHaveValue(meant);
  }
  await studio.enter(studio.number('Duration'), 'soon');
  await expect(studio.alert).toHaveText('Not a number, so it stays 6.');
  await expect(studio.number('Duration')).toHaveValue('6');
});

test('every spelling of a colour is that colour, and brand colours are kept', async ({ page, studio }) => {
  await expect(studio.textbox('Colours')).toBeHidden();
  await studio.radio('Custom').check();
  await studio.enter(
    studio.textbox('Colours'),
    '#7C3AED 7c3aed, #73e; rgb(255, 0, 0) hsl(120 100% 25%) tomato',
  );
  await studio.shows('colors', '#7c3aed #7c3aed #7733ee #ff0000 #008000 #ff6347');
  await studio.textbox('Colours').fill('oklch(0.628 0.2577 29.23), navy');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await studio.shows('colors', '#ff0000 #000080');
  await studio.enter(studio.textbox('Colours'), 'red, bleu');
  await expect(studio.alert).toContainText('“bleu” is not a colour');

  await studio.button('Pick Colour 1').click();
  await studio.slider('Hue').fill('120');
  await studio.slider('Saturation and brightness').press('Shift+ArrowDown');
  await studio.shows('colors', '#00e600 #000080');
  await studio.button('Save to brand colours').click();
  await studio.button('Move later').click();
  await studio.shows('colors', '#000080 #00e600');
  await page.reload();
  await studio.button('Use brand').click();
  await studio.shows('colors', '#00e600');
});

test('one drag is one undo step; arrows go fine and coarse; a changed control can be reset', async ({
  page,
  studio,
}) => {
  await studio.grab(studio.slider('Strength'), 0.7, -80);
  await page.mouse.up();
  const dragged = await studio.number('Strength').inputValue();
  expect(Number(dragged)).toBeLessThan(50);
  await expect(page.getByText('How present the whole effect is.')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await studio.shows('strength', '80');
  await expect(studio.button('Undo')).toBeDisabled();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await studio.shows('strength', dragged);

  await expect(studio.button('Reset Duration')).toBeHidden();
  await studio.slider('Duration').press('ArrowRight');
  await studio.shows('duration', '1.98');
  await studio.number('Duration').press('Shift+ArrowUp');
  await studio.shows('duration', '2.18');
  await studio.button('Reset Duration').click();
  await studio.shows('duration', '1.96');
  await studio.shows('strength', dragged);
});

test('presets and variations are one step each, and leave a locked control alone', async ({
  page,
  studio,
}) => {
  await studio.button('Lock Duration').click();
  await studio.button('Presets').click();
  await studio.button('Deep current').click();
  await studio.shows('color-variant', 'ocean');
  await studio.shows('duration', '1.96');
  const attributes = () => studio.preview().evaluate((element) => element.cloneNode().outerHTML);
  const preset = await attributes();

  await page.keyboard.press('v');
  await studio.radio('Far').check();
  const tiles = page.getByRole('region', { name: 'Variations' }).getByRole('listitem');
  await expect(tiles.locator('sheen-beam[duration="1.96"]')).toHaveCount(6);
  await tiles.last().click();
  await expect.poll(attributes).not.toBe(preset);
  await studio.button('Undo').click();
  await expect.poll(attributes).toBe(preset);
  await studio.button('Undo').click();
  await studio.shows('color-variant', 'colorful');
  await expect(studio.button('Undo')).toBeDisabled();
});
