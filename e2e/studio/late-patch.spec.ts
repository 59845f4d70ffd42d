import { expect, test } from '../chat/fixtures';
import { studioOn } from './fixtures';

test('a hand beats a late patch, which goes to the effect it was asked for, as one marked step', async ({
  page,
  chat,
}) => {
  const studio = studioOn(page);
  await chat.open();
  const turn = await chat.ask();
  await chat.showTab('Manual controls');
  await studio.grab(studio.slider('Strength'), 0.5, -40);
  const dragged = await studio.number('Strength').inputValue();
  turn.patch({ strength: 99, duration: 4 });
  await studio.shows('duration', '4');
  await page.mouse.up();
  await expect(page.locator('nav sheen-beam')).toHaveAttribute('paused', 'true');

  await page.getByRole('link', { name: 'Metal' }).click();
  const metalStrength = await studio.preview('metal').getAttribute('strength');
  turn.patch({ strength: 7, glowSize: 2 });
  turn.text('Done.').done();
  await expect(page.locator('nav sheen-beam')).toHaveAttribute('glow-size', '2');
  await expect(studio.preview('metal')).toHaveAttribute('strength', metalStrength);
  await expect(page.locator('.turn')).toHaveCount(0);

  await page.getByRole('link', { name: 'Border Beam' }).click();
  await expect(page.locator('.turn')).toContainText('Done.');
  await studio.shows('strength', dragged);
  const moved = page.locator('[data-param]', { has: page.getByRole('img', { name: 'Moved by the agent' }) });
  await expect(moved).toContainText(['Duration', 'Glow size']);
  await expect(moved).toHaveCount(2);
  await expect(page.locator('nav sheen-beam')).toHaveAttribute('paused', 'false');
  await studio.button('Undo').click();
  await studio.shows('duration', '1.96');
  await studio.shows('glow-size', '1');
  await studio.shows('strength', dragged);
});
