import { expect, test } from './fixtures';

test.beforeEach(({ chat }) => chat.open());

test('a turn moves the preview as it streams, and can restore the look before or after it', async ({
  chat,
}) => {
  const turn = await chat.ask('calmer');
  expect(turn.request).toMatchObject({ library: 'beam', messages: [{ role: 'user', text: 'calmer' }] });
  const before = await chat.attribute('duration');

  turn.start().send({ type: 'status', text: 'Writing the core', meta: '12 lines', progress: 40 });
  await expect(chat.log.getByRole('progressbar', { name: 'Writing the core' })).toHaveAttribute(
    'value',
    '40',
  );
  await expect(chat.log).toContainText('12 lines');
  turn.patch({ duration: 3.2 }).text('Now **slo');
  await expect.poll(() => chat.attribute('duration')).toBe('3.2');
  await expect(chat.log.getByRole('listitem')).toHaveText(`Duration ${turn.request.params.duration} → 3.2 s`);
  await expect(chat.reply.locator('strong')).toHaveText('slo');

  turn.text('wer**.').done({ usage: { costUsd: 0.0123 }, turnsRemaining: 131, budgetRemainingUsd: 2.41 });
  await expect(chat.log).toContainText('$0.012 · $2.41 and 131 turns left');
  await chat.button('Restore the look before this').click();
  await expect.poll(() => chat.attribute('duration')).toBe(before);
  await chat.button('Restore the look after this').click();
  await expect.poll(() => chat.attribute('duration')).toBe('3.2');

  const { messages } = (await chat.ask('more')).request;
  expect(messages.map(({ text }) => text)).toEqual(['calmer', 'Now **slower**.', 'more']);
});

test('Stop needs nothing from the server, and keeps what has arrived', async ({ chat, page }) => {
  const turn = (await chat.ask()).start().text('So far');
  await expect(chat.reply).toHaveText('So far');
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route('**/studio/chat/*', hold, { times: 1 });
  await chat.button('Stop').click();
  await expect(chat.log).toContainText('Stopped.');
  await expect(chat.button('Send')).toBeVisible();

  turn.text(' and more');
  await (await held).continue();
  await expect(chat.log).toContainText('$0.004');
  expect(turn.isStopped).toBe(true);
  await expect(chat.reply).toHaveText('So far');
});

test('a dropped reply says so, and resumes at once when the page is online or in view', async ({
  chat,
  page,
}) => {
  const turn = (await chat.ask()).start().text('one');
  await expect(chat.reply).toHaveText('one');
  // Every pause of the backoff now lasts for hours.
  await page.evaluate(() => (Math.random = () => 1e5));
  for (const [text, wake] of [
    ['one two', `dispatchEvent(new Event('online'))`],
    ['one two three', `document.dispatchEvent(new Event('visibilitychange'))`],
  ]) {
    turn.drop().text(text.slice(text.lastIndexOf(' ')));
    await expect(chat.log).toContainText('Reconnecting…');
    await page.evaluate(wake);
    await expect(chat.reply).toHaveText(text);
    await expect(chat.log).not.toContainText('Reconnecting…');
  }
});

test('a cut reply offers Continue and Retry, and a retry does not add to its changes', async ({
  chat,
  agent,
}) => {
  const first = await chat.ask('slower');
  first.hasIds = false;
  first.patch({ duration: 4 }).text('Half a').close();
  await expect(chat.log).toContainText('The reply was cut off.');
  expect(agent.methods()).toEqual(['POST']);

  await chat.button('Retry').click();
  const second = await agent.next();
  expect(second.request).toEqual({ ...first.request, turnId: second.request.turnId });
  second.text('Half of').done({ truncated: true });
  await expect(chat.log.getByRole('article')).toHaveCount(1);

  await chat.button('Continue').click();
  const third = await agent.next();
  expect(third.request.messages[1]).toEqual({ role: 'agent', text: 'Half of' });
  third.refuse(502, '<h1>Bad Gateway</h1>');
  await expect(chat.log).toContainText('The agent’s server is not answering just now (502).');
  await expect(chat.button('Retry')).toBeVisible();
});

test('a reload in mid-reply sends nothing again, and the reply completes', async ({ chat, page, agent }) => {
  const turn = (await chat.ask()).start().patch({ duration: 4 }).text('ha ', 'ha ');
  await expect(chat.reply).toHaveText('ha ha');
  await chat.box.fill('a draft');
  await page.reload();
  turn.text('ha').patch({ strength: 50 }).done();

  await expect(chat.button('Send')).toBeVisible();
  await expect(chat.reply).toHaveText('ha ha ha');
  await expect(chat.log.getByRole('listitem')).toHaveText([/^Strength .* → 50%/, /^Duration .* → 4 s/]);
  await expect(chat.box).toHaveValue('a draft');
  expect(await chat.attribute('strength')).toBe('50');
  expect(agent.methods().filter((method) => method === 'POST')).toHaveLength(1);
});

test('a reply completes in a hidden tab, which has no frames', async ({ chat, page }) => {
  const turn = await chat.ask();
  await page.evaluate(() => (window.requestAnimationFrame = () => 1));
  turn.text('All ', 'of it.').done();
  await expect(chat.reply).toHaveText('All of it.');
});

test('a control that the user sets in mid-turn is kept, and the turn says so', async ({ chat, page }) => {
  const turn = await chat.ask();
  await chat.showTab('Manual controls');
  await page.getByRole('spinbutton', { name: 'Duration' }).fill('1.5');
  await page.keyboard.press('Enter');
  turn.patch({ duration: 5, strength: 50 }).done();
  await chat.showTab('Agent');
  await expect(chat.log.getByRole('listitem')).toHaveText([/^Strength/, /^Duration\s+kept as you set it/]);
  expect(await chat.attribute('duration')).toBe('1.5');
});

test('a cap says when it resets and offers the tuner, and a 401 asks for a token', async ({
  chat,
  page,
  agent,
}) => {
  const resetsAt = '2031-02-14T12:00:00Z';
  (await chat.ask()).refuse(429, { error: 'turn_cap_reached', message: 'No turns left.', resetsAt });
  await expect(chat.log).toContainText(/No turns left\.\s*It resets on 1[45] February/);
  await chat.button('Chat settings').click();
  await page.getByRole('switch', { name: 'Allow analytics' }).click();
  await page.keyboard.press('Escape');

  await chat.button('Use the built-in tuner').click();
  const turn = await agent.next();
  expect(turn.request).toMatchObject({ provider: 'tuner', analytics: false });
  await page.route('**/studio/chat/none', (route) => route.abort());
  turn.refuse(401, { error: 'not_authenticated', message: 'Sign in first.' });
  await page.getByLabel('Sign-in token').fill(' Bearer "abc.def" ');
  await chat.button('Sign in').click();
  (await agent.next()).text('Welcome.').done();
  await expect(chat.reply).toHaveText('Welcome.');
  expect(agent.requests.at(-1).headers.authorization).toBe('Bearer abc.def');
});

test('a core that fails is never shown, and goes back with its error twice at most', async ({
  chat,
  agent,
}) => {
  const core = 'vec4 core(float along, float envelope, float cycle) { return missing; }';
  (await chat.ask('make it a cube')).patch({ core }).text('Rebuilt.').done();
  for (const attempt of [1, 2]) {
    const turn = await agent.next();
    expect(turn.request).toMatchObject({ coreError: expect.stringContaining('missing'), params: { core } });
    await expect(chat.log).toContainText(`(${attempt} of 2)`);
    turn.patch({ core }).text(`Fix ${attempt}.`).done();
  }
  await expect(chat.reply).toHaveText('Fix 2.');
  await expect(chat.button('Send')).toBeVisible();
  expect(await chat.attribute('core')).toBeFalsy();

  const good = core.replace('missing', 'vec4(palette(along), envelope)');
  const turn = (await chat.ask('try again')).patch({ core: good }).done();
  expect(turn.request.coreError).toBeUndefined();
  await expect.poll(() => chat.attribute('core')).toBe(good);
});
