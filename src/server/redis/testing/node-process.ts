// A node in a process of its own, for tests that kill it.
import { closeOnSignal, startServer } from '../../node/server';
import { puppetProvider } from '../../testing/puppet-provider';

const server = await startServer(process.env, { provider: puppetProvider(process.env.PUPPET_URL!) });
closeOnSignal(server);
console.log(`at ${server.url}/`);
