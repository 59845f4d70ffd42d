import assert from 'node:assert/strict';
import { Key } from 'selenium-webdriver';
import { effectIds, type EffectId } from '../../src/effects/registry';
import type { Check, Session } from './session';

export const button = (text: string) => `//button[normalize-space()="${text}"][not(@disabled)]`;
const onStage = (id: EffectId) => `[data-stage=main] sheen-${id}`;

export async function openStudio(session: Session, id: EffectId): Promise<void> {
  // A change of hash alone would keep the page, and whatever the last check left open in it.
  await session.open('plain.html', 1360, 860);
  await session.open(`#/${id}`, 1360, 860);
  await session.find(onStage(id));
}

async function checkEffect(id: EffectId, session: Session): Promise<void> {
  await openStudio(session, id);
  await session.waitFor('A thumbnail is blank', () =>
    [...document.querySelectorAll('nav li')].every((item) =>
      [...item.querySelectorAll('[theme]')].some((one) => one.shadowRoot && probe.ink(one) > 1),
    ),
  );
  for (const theme of ['dark', 'light']) {
    const element = await session.find(onStage(id));
    if ((await element.getDomAttribute('theme')) !== theme)
      await session.click('header [aria-label$=" theme"]');
    const stage = await session.find(`${onStage(id)}[theme=${theme}]`);
    await session.waitFor(`Blank on ${theme}`, (stage) => stage.shadowRoot && probe.ink(stage) > 20, stage);
    const before = await session.run((stage) => probe.fingerprint(stage), stage);
    await session.waitFor(
      `Still on ${theme}`,
      (stage, before) => probe.fingerprint(stage) !== before,
      stage,
      before,
    );
    await session.photograph(`studio-${id}-${theme}`);
  }
}

const duration = async (session: Session) =>
  Number(await (await session.find(onStage('beam'))).getDomAttribute('duration'));

async function checkSlider(session: Session): Promise<string> {
  await openStudio(session, 'beam');
  const slider = await session.find('input[type=range][aria-label=Duration]');
  const before = await duration(session);
  const drag = session.driver.actions().move({ origin: slider, x: -60 }).press();
  await drag.move({ origin: slider, x: -30 }).move({ origin: slider }).release().perform();
  const dragged = await duration(session);
  assert(dragged > before, `A drag left the duration at ${dragged}`);
  await session.driver.actions().sendKeys(Key.ARROW_LEFT).perform();
  assert((await duration(session)) < dragged, 'An arrow key did nothing after the drag');
  await session.photograph('slider');
  for (let step = 0; step < 2; step++) await session.click('[aria-label=Undo]');
  assert.equal(await duration(session), before, 'A drag and a key were not two steps of undo');
  return `${before} s to ${dragged} s and back`;
}

async function checkAgentTurn(session: Session): Promise<string> {
  await openStudio(session, 'beam');
  const before = await duration(session);
  await session.click('#tab-agent');
  await (
    await session.find('textarea[aria-label=Message]')
  ).sendKeys('Slower, and more saturated', Key.ENTER);
  await session.find('[role=log] [aria-label="Copy reply"]');
  const after = await duration(session);
  assert(after > before, `The duration went from ${before} to ${after}`);
  await session.photograph('agent');

  await openStudio(session, 'beam');
  await session.click('#tab-agent');
  await session.find('[role=log] [aria-label=Changes]');
  assert.equal(await duration(session), after, 'A reload lost the change');
  return `${before} s to ${after} s, kept through a reload`;
}

export const studioChecks: Record<string, Check> = {
  ...Object.fromEntries(effectIds.map((id) => [`studio ${id}`, (session) => checkEffect(id, session)])),
  'studio slider': checkSlider,
  'studio agent turn': checkAgentTurn,
};
