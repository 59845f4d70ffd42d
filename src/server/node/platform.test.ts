import { describePlatform } from '../testing/contract';
import { puppetProvider } from '../testing/puppet-provider';
import { openServer } from '../testing/test-server';

describePlatform('one Node process', async (puppetUrl, env, limits) => {
  const { url, close } = await openServer(env, { provider: puppetProvider(puppetUrl), limits });
  return { urls: [url, url], close };
});
