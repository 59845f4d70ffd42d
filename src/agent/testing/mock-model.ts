import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { listen } from '../../server/testing/loopback';
import { anthropicFormat } from './anthropic-format';
import { openaiFormat } from './openai-format';
import { BadRequest, type Answer, type Format } from './script';

export { setParams, type Answer } from './script';
export const MOCK_KEY = 'sk-mock-0123456789';

const CORS = { 'access-control-allow-origin': '*', 'access-control-expose-headers': 'retry-after' };

async function play(response: ServerResponse, frames: Iterable<string | Promise<unknown>>, { ends }: Answer) {
  response.writeHead(200, { ...CORS, 'content-type': 'text/event-stream' });
  for (const frame of frames) {
    if (typeof frame === 'string') await new Promise((resolve) => response.write(frame, resolve));
    else await frame;
  }
  if (ends === 'reset') response.socket?.end();
  else if (ends !== 'never') response.end();
}

/**
 * A loopback server that speaks both vendors' wire formats and, like them, answers 400 to a request that
 * breaks their rules. It gives the scripted answers in order, and repeats the last.
 */
export async function startMockModel(...answers: Answer[]) {
  const formats: Record<string, Format> = {
    '/v1/messages': anthropicFormat(),
    '/v1/chat/completions': openaiFormat(),
  };
  const requests = [];
  const violations: string[] = [];

  const { url, close } = await listen(async (request, response) => {
    const { headers, method, url = '' } = request;
    const fail = (status: number, message: string, more = {}) =>
      response
        .writeHead(status, { ...CORS, 'content-type': 'application/json', ...more })
        .end(JSON.stringify({ type: 'error', error: { type: 'api_error', message } }));
    if (method === 'OPTIONS') {
      const allowed = { 'access-control-allow-headers': headers['access-control-request-headers'] };
      return response.writeHead(204, { ...CORS, ...allowed }).end();
    }
    const format = formats[url];
    if (!format) return fail(404, 'No such route');

    const body = await json(request);
    const received = { body, headers, isClosed: false };
    requests.push(received);
    response.on('close', () => (received.isClosed = true));
    const key = format.keyOf(headers);
    if (key !== undefined && key !== MOCK_KEY) return fail(401, `Incorrect API key: ${key}`);
    try {
      format.check(body, headers);
    } catch (fault) {
      violations.push(String(fault));
      return fail(fault instanceof BadRequest ? 400 : 500, String(fault));
    }
    const answer = (answers.length > 1 ? answers.shift() : answers[0]) ?? {};
    if (answer.status) fail(answer.status, answer.message ?? 'Scripted failure', answer.headers);
    else await play(response, format.frames(answer, body), answer);
  });

  return {
    url,
    requests,
    /** The rules that requests broke. */
    violations,
    /** Settings that point a server at this mock. */
    env: {
      anthropic: { ANTHROPIC_API_KEY: MOCK_KEY, ANTHROPIC_BASE_URL: url },
      openai: {
        OPENAI_API_KEY: MOCK_KEY,
        OPENAI_BASE_URL: `${url}/v1`,
        SHEEN_MODEL: 'mock',
        SHEEN_PRICE: '5 25 6.25 0.5',
      },
    },
    script: (...next: Answer[]) => void (answers = next),
    close,
  };
}
