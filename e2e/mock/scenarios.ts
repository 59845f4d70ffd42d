import { setTimeout as sleep } from 'node:timers/promises';
import { effects } from '../../src/effects/registry';
import { SAMPLE_REPLY } from './sample-reply';
import type { MockTurn } from './turn';

const RECEIPT = { usage: { costUsd: 0.0123 }, turnsRemaining: 131, budgetRemainingUsd: 2.41 };
const OPENING = 'This reply begins well enough, and then ';

async function reply(turn: MockTurn, text: string): Promise<void> {
  await turn.type(text);
  turn.done(RECEIPT);
}

/** What `npm run dev:mock` does when a message is one of these words. */
const scenarios: Record<string, (turn: MockTurn) => unknown> = {
  markdown: (turn) => reply(turn.start(), SAMPLE_REPLY),
  long: (turn) => reply(turn.start(), SAMPLE_REPLY.repeat(30)),
  async progress(turn) {
    turn.start();
    for (let progress = 0; progress <= 100; progress += 5) {
      turn.send({ type: 'status', text: 'Writing the core', meta: `${progress / 5} lines`, progress });
      await sleep(200);
    }
    await reply(turn, 'That was only a show of progress.');
  },
  async drop(turn) {
    await turn.start().type(OPENING);
    turn.drop().resumeFaults = ['drop', 502, 'drop'];
    await reply(turn, 'its connection drops four times. Nothing is lost.');
  },
  async silence(turn) {
    await turn.start().type(OPENING);
    await reply(turn.goSilent(), 'the line goes quiet, until the Studio notices.');
  },
  async cut(turn) {
    turn.hasIds = false;
    await turn.type(OPENING);
    turn.close();
  },
  async error(turn) {
    await turn.start().type(OPENING);
    turn.send({
      type: 'error',
      code: 'overloaded',
      message: 'The model is overloaded.',
      traceId: '4bf92f35',
    });
  },
  html: (turn) => turn.refuse(502, '<h1>Bad Gateway</h1>'),
  cap: (turn) =>
    turn.refuse(429, { error: 'turn_cap_reached', message: 'You have used this month’s turns.' }),
  signin: (turn) => turn.refuse(401, { error: 'not_authenticated', message: 'Sign in to use the agent.' }),
  core: (turn) => reply(turn.start().patch({ core: 'vec4 core( {' }), 'This core does not compile.'),
};

/** Any other message applies one of the effect's presets. */
export async function play(turn: MockTurn): Promise<void> {
  const { library, messages, coreError } = turn.request;
  const word = coreError ? 'core' : messages.at(-1)!.text.toLowerCase().trim();
  if (Object.hasOwn(scenarios, word)) return void (await scenarios[word]!(turn));
  const { presets } = effects[library].guide;
  const { name, values } = presets[(messages.length % (presets.length - 1)) + 1]!;
  const words = Object.keys(scenarios).map((scenario) => `\`${scenario}\``);
  await reply(
    turn.start().patch(values),
    `This is the **${name}** preset. For a scenario, send ${words.join(', ')}.`,
  );
}
