import { readFile } from 'node:fs/promises';
import { chatOn, expect, test } from './fixtures';
import { manyTurns, SAMPLE_TURN, storeTurns } from './stored-turns';

test('a stored chat opens, saves as Markdown and clears, and newer data is left alone', async ({
  chat,
  page,
}) => {
  await page.goto('blank.html');
  await storeTurns(page, [SAMPLE_TURN, { ...SAMPLE_TURN, id: 'newer', version: 2 }]);
  await chat.open();
  await expect(chat.log).toContainText(/calmer\s*Duration 2 → 3.2 s\s*Now slower\.\s*\$0\.020 · 1 turn left/);
  await expect(page.getByText('from a newer release')).toBeVisible();

  const choose = async (name) => {
    await chat.button('Chat options').click();
    await page.getByRole('menuitem', { name }).click();
  };
  const [download] = await Promise.all([page.waitForEvent('download'), choose('Save as Markdown')]);
  expect(await readFile(await download.path(), 'utf8')).toBe(
    '# Border Beam chat\n\n## You\n\ncalmer\n\n## Built-in tuner\n\n- Duration 2 → 3.2 s\n\nNow **slower**.\n',
  );

  (await chat.ask('second')).text('Done.').done();
  await expect(chat.reply).toHaveText('Done.');
  await choose('Clear chat');
  await expect(chat.log).not.toContainText(/Now slower|second/);
  await expect.poll(() => storeTurns(page)).toEqual(['newer']);
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect(chat.log).toContainText(/Now slower.*Done\./);
  await expect.poll(() => storeTurns(page)).toHaveLength(3);
});

test('two tabs keep each other’s turns, and a partial reply is kept', async ({
  chat,
  page,
  context,
  agent,
}) => {
  const other = chatOn(await context.newPage());
  await chat.open();
  await other.open();
  await other.send('from the other tab');
  (await agent.next()).text('One.').done();
  await expect(other.button('Send')).toBeVisible();
  const turn = await chat.ask('from this tab');
  turn.hasIds = false;
  turn.text('Half of two').close();
  await expect(chat.log).toContainText('cut off');

  await chat.open('./?again#/beam');
  await expect(chat.log).toContainText(/One\..*Half of two.*cut off/);
  expect(await storeTurns(page)).toHaveLength(2);
});

test('with storage blocked, the chat works and says that it is not saved', async ({ chat, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await chat.open();
  (await chat.ask()).text('Still here.').done();
  await expect(chat.reply).toHaveText('Still here.');
  await expect(page.getByText('This chat cannot be saved')).toBeVisible();
});

test('10,000 messages keep a small DOM, and the reader’s place', async ({ chat, page }) => {
  await page.goto('blank.html');
  await storeTurns(page, manyTurns(5000));
  await chat.open();
  const frames = () =>
    page.evaluate(() =>
      [1, 2, 3, 4].reduce((done) => done.then(() => new Promise(requestAnimationFrame)), Promise.resolve()),
    );
  const toEnd = () => chat.log.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  /** Each rendered request's number and distance from the top of the log, in DOM order. */
  const rows = () =>
    chat.log.evaluate((log) =>
      [...log.querySelectorAll('.prompt')]
        .filter((prompt) => prompt.checkVisibility())
        .map((prompt) => ({
          number: parseInt(prompt.textContent.slice(8)),
          reply: parseInt(prompt.parentElement.querySelector('.markdown').textContent.slice(6)),
          top: prompt.getBoundingClientRect().top - log.getBoundingClientRect().top,
        })),
    );
  const inView = async () => (await rows()).find(({ top }) => top >= 0);
  const expectAt = async ({ number, top }, moved = 0) => {
    await frames();
    const now = (await rows()).find((row) => row.number === number);
    expect(Math.abs(now.top - top - moved)).toBeLessThan(2);
  };

  await test.step('the end stays in view while a reply grows', async () => {
    await expect(chat.log.getByText('Reply 4999.')).toBeInViewport();
    const turn = (await chat.ask('Request 5000')).text(`Reply 5000.\n\n${'A line.\n\n'.repeat(6)}Pinned.`);
    await expect(chat.reply.getByText('Pinned.')).toBeInViewport();
    await expect.poll(toEnd).toBeLessThan(2);

    await chat.log.hover();
    await page.mouse.wheel(0, -300);
    await expect.poll(toEnd).toBeGreaterThan(298);
    await expect(chat.button('Jump to latest')).toBeVisible();
    await frames();
    const row = await inView();
    turn.text('\n\nA line.'.repeat(30), '\n\nLast.').done();
    await expect(chat.reply).toContainText('Last.');
    await expectAt(row);
  });

  await test.step('rows that have never been measured scroll by without a jump', async () => {
    for (let step = 0; step < 6; step++) {
      const row = await inView();
      await chat.log.evaluate((log) => (log.scrollTop -= 350));
      await expectAt(row, 350);
    }
  });

  await test.step('recycled rows are in reading order, each with its own reply', async () => {
    await chat.log.evaluate((log) => (log.scrollTop = log.scrollHeight / 2));
    await expect.poll(async () => (await inView()).number).toBeLessThan(3000);
    await frames();
    const shown = (await rows()).slice(0, -1);
    expect(shown.map(({ number, reply }) => [number, reply])).toEqual(
      shown.map((_, index) => [shown[0].number + index, shown[0].number + index]),
    );
    expect(await chat.log.locator('article').count()).toBeLessThan(40);
  });

  await test.step('the place survives another tab and another effect', async () => {
    const row = await inView();
    await chat.showTab('Manual controls');
    await chat.showTab('Agent');
    await expectAt(row);
    await page.goto('./#/orb');
    await expect(chat.log).not.toContainText('Request');
    await page.goto('./#/beam');
    await expect(chat.log.getByText(`Request ${row.number}`)).toBeVisible();
    await expectAt(row);
    await chat.button('Jump to latest').click();
    await expect(chat.reply.getByText('Last.')).toBeInViewport();
  });

  await test.step('clearing them can be undone', async () => {
    await chat.button('Chat options').click();
    await page.getByRole('menuitem', { name: 'Clear chat' }).click();
    await page.locator('.toast').getByText('Undo').click();
    await expect(chat.reply.getByText('Last.')).toBeInViewport();
    expect(await storeTurns(page)).toHaveLength(5001);
  });
});

test('a long stored reply is shown whole, and coming back finds the same line of it', async ({
  chat,
  page,
}) => {
  const reply = Array.from({ length: 1500 }, (_, at) => `Paragraph **${at}** of it.`).join('\n\n');
  await page.goto('blank.html');
  await storeTurns(page, [{ ...SAMPLE_TURN, at: 0, id: 'long', reply }, SAMPLE_TURN]);
  await chat.open();
  const line = (at) => chat.log.getByText(`Paragraph ${at} of it.`);
  await expect(line(1499)).toBeInViewport();
  await expect(chat.log.locator('.markdown').first().locator('p')).toHaveCount(1500);

  await line(1000).scrollIntoViewIfNeeded();
  await expect(chat.button('Jump to latest')).toBeVisible();
  const { y } = await line(1000).boundingBox();
  await page.evaluate(() => (location.hash = '#/orb'));
  await expect(line(1000)).toHaveCount(0);
  await page.evaluate(() => (location.hash = '#/beam'));
  await expect(line(1499)).toBeAttached();
  await expect.poll(async () => Math.abs((await line(1000).boundingBox()).y - y)).toBeLessThan(2);
});
