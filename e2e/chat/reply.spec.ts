import AxeBuilder from '@axe-core/playwright';
import { SAMPLE_REPLY } from '../mock/sample-reply';
import { expect, test } from './fixtures';

test.beforeEach(({ chat }) => chat.open());

test('a reply loads nothing and changes nothing outside itself', async ({ chat, page, agent }) => {
  const turn = await chat.ask();
  const bait = [];
  page.on('request', (request) => request.url().includes('bait') && bait.push(request.url()));
  const html = [
    '<img src="bait.png" srcset="bait.png 2x"> <video poster="bait.png"></video>',
    `text <style>body { display: none }</style> <form id="app" class="ui-overlay"><input></form>`,
    '<dialog open>hello</dialog> <script>window.ran = true</script>',
  ];
  const links =
    '[js](javascript:alert(1)) [here](/path) [mail](mailto:a@example.com) [web](https://example.com/a)';
  turn.text([...html, `![a picture](${agent.url}/bait.png)`, links].join('\n\n')).done();

  await expect(chat.reply.locator('p')).toHaveText([...html, 'a picture', 'js here mail web']);
  await expect(chat.reply.locator(':not(p)')).toHaveCount(1);
  const link = chat.reply.getByRole('link', { name: 'web' });
  await expect(link).toHaveAttribute('href', 'https://example.com/a');
  await expect(link).toHaveAttribute('target', '_blank');
  await expect(link).toHaveAttribute('rel', 'noopener noreferrer');
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(bait).toEqual([]);
});

test('streaming draws once a frame, keeps a selection, and is announced once', async ({ chat, page }) => {
  const turn = (await chat.ask()).text('First **block**.\n\nSecond');
  await expect(chat.reply).toContainText('Second');
  await chat.reply.evaluate((root) => {
    getSelection().setBaseAndExtent(root.firstChild.firstChild, 2, root.lastChild.firstChild, 3);
    const seen = (window.seen = { draws: 0, mostInAFrame: 0, firstBlock: 0, said: [] });
    const watch = (node, hear) =>
      new MutationObserver(hear).observe(node, { subtree: true, childList: true, characterData: true });
    const live = document.querySelector('.chat [aria-live="polite"]');
    watch(root, () => (seen.mostInAFrame = Math.max(seen.mostInAFrame, ++seen.draws)));
    watch(root.firstChild, () => seen.firstBlock++);
    watch(live, () => live.textContent && seen.said.push(live.textContent));
    const tick = () => ((seen.draws = 0), requestAnimationFrame(tick));
    tick();
  });
  await turn.type(` block.\n\n${'More words here.\n\n'.repeat(20)}The end.`, 1);
  await expect(chat.reply).toContainText('The end.');
  expect(await page.evaluate('seen')).toMatchObject({ mostInAFrame: 1, firstBlock: 0, said: [] });

  turn.done();
  await expect
    .poll(() => page.evaluate('seen.said'))
    .toEqual([expect.stringMatching(/^First block\..*The end\.$/s)]);
  expect(await page.evaluate('getSelection().toString()')).toMatch(/^rst block\.\s+Sec$/);
  await expect(chat.log).toHaveAttribute('aria-live', 'off');
});

test('code is coloured and copies, JSON folds, and axe finds nothing', async ({ chat, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  (await chat.ask()).patch({ duration: 3 }).text(SAMPLE_REPLY).done({ truncated: true });
  const [glsl, json] = [0, 1].map((index) => chat.reply.getByRole('figure').nth(index));
  await expect(glsl.locator('.keyword').first()).toHaveText('vec4 ');

  await json.getByRole('button', { name: 'Fold "colors": [' }).click();
  await expect(json.getByText('#7c3aed')).toBeHidden();
  await expect(json.getByText('"duration"')).toBeVisible();
  await json.getByRole('button', { name: 'Copy' }).click();
  await expect(json).toContainText('Copied');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(copied)).toEqual({ duration: 3.2, colors: ['#7c3aed', '#22d3ee'] });

  expect((await new AxeBuilder({ page }).include('.chat').analyze()).violations).toEqual([]);
});
