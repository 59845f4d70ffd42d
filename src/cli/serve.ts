import { loadEnv } from '../server/node/env';
import { closeOnSignal, startServer } from '../server/node/server';

export async function serve(site: string, flags: { host?: string; port?: string }): Promise<void> {
  const env = loadEnv();
  const server = await startServer(
    { ...env, HOST: flags.host ?? env.HOST, PORT: flags.port ?? env.PORT },
    { site },
  );
  closeOnSignal(server);
  console.log(`Sheen Studio is running at ${server.url}/`);
  console.log(`Agent: ${server.provider === 'tuner' ? 'the built-in tuner' : server.provider}`);
}
