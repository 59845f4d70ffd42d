import { createServer, type Plugin } from 'vite';
import { play } from './scenarios';
import { startMockAgent } from './server';

const agent = await startMockAgent();

const pointAtMock: Plugin = {
  name: 'mock-agent',
  enforce: 'pre',
  configureServer({ middlewares }) {
    middlewares.use('/config.json', (_, response) => {
      response.setHeader('content-type', 'application/json').end(JSON.stringify({ agentUrl: agent.url }));
    });
  },
};

const studio = await createServer({ plugins: [pointAtMock] });
await studio.listen();
studio.printUrls();
console.log('The Agent tab talks to the mock server. Send it any message for a list of scenarios.');

for (;;) void play(await agent.next());
