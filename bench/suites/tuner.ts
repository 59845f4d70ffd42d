import { LIMITS } from '../../src/agent/protocol';
import { tuner } from '../../src/agent/providers/tuner';
import {
  loadRequests,
  scoreRequest,
  type TuningRequest,
} from '../../src/agent/providers/tuner/testing/request-set';
import type { Case, Row } from '../harness/types';

async function timeRequests(label: string, requests: readonly TuningRequest[]): Promise<Row> {
  // The first pass builds each effect's lexicon.
  for (const request of requests) await scoreRequest(request, tuner);
  const start = process.cpuUsage();
  for (const request of requests) await scoreRequest(request, tuner);
  const { user, system } = process.cpuUsage(start);
  return { label, unit: 'CPU ms', ours: (user + system) / 1000 / requests.length, goal: { atMost: 5 } };
}

const cases: Case[] = [
  {
    name: 'tuner',
    async run() {
      const requests = loadRequests();
      const texts = requests.map(({ text }) => text);
      const prose = texts.join('. ');
      const longest = requests.slice(0, 100).map((request, at) => ({
        ...request,
        earlier: texts.slice(at, at + 50),
        text: prose.slice(at * 30).slice(0, LIMITS.messageLength),
      }));
      return [
        await timeRequests('A request', requests),
        await timeRequests('20,000 characters, after 50 turns', longest),
      ];
    },
  },
];

export default cases;
