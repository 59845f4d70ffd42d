import { setTimeout as sleep } from 'node:timers/promises';
import type { TurnRequest } from '../../src/agent/protocol';
import { runTurn } from '../../src/agent/run-turn';
import { chooseProvider } from '../../src/agent/settings';
import { setParams, startMockModel } from '../../src/agent/testing/mock-model';
import type { Case, Row } from '../harness/types';

const REQUEST: TurnRequest = { library: 'beam', params: {}, messages: [{ role: 'user', text: 'calmer' }] };
/** When the mock completes its first value, and when the rest of its call, in ms from the turn's start. */
const [FIRST_VALUE, WHOLE_CALL] = [200, 1200];

async function measure(api: 'anthropic' | 'openai', name: string): Promise<Row[]> {
  const mock = await startMockModel(setParams({ duration: 3 }));
  const provider = await chooseProvider(mock.env[api]);
  const timeFirstPatch = async () => {
    const times: number[] = [];
    for await (const { type } of runTurn(REQUEST, { provider }))
      if (type === 'params') times.push(performance.now());
    return times[0]!;
  };
  // The first turn loads the vendor's SDK.
  await timeFirstPatch();

  const callsBefore = mock.requests.length;
  const completed = sleep(FIRST_VALUE).then(() => performance.now());
  const rest = '"strength":55},"reply":"Slower, and a little fainter."}';
  mock.script({ calls: [['{"patch":{"duration":3.', completed, '2,', sleep(WHOLE_CALL), rest]] });
  const delay = (await timeFirstPatch()) - (await completed);
  mock.close();
  return [
    {
      label: `${name}: model calls in a plain tuning turn`,
      unit: 'calls',
      ours: mock.requests.length - callsBefore,
      goal: { atMost: 1 },
    },
    {
      label: `${name}: first \`params\` event after its value, with a second of the call to go`,
      unit: 'ms',
      ours: delay,
      goal: { atMost: 16 },
    },
  ];
}

export default [
  { name: 'Model turn, Anthropic', run: () => measure('anthropic', 'Anthropic format') },
  { name: 'Model turn, OpenAI', run: () => measure('openai', 'OpenAI format') },
] satisfies Case[];
