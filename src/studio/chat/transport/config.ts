import { agentBase } from '../../../agent/client/address';
import { TurnError } from '../../../agent/provider';

export interface AgentServer {
  url: URL;
  /** Who answers there, where the site says. */
  provider?: string;
}

/** The server that the site's `config.json` names, or nothing if the agent runs in the page. */
export async function readConfig(): Promise<AgentServer | undefined> {
  const response = await fetch('config.json', { cache: 'no-cache' }).catch(() => undefined);
  if (!response || response.status >= 500) {
    throw new TurnError('unreachable', 'The site could not be reached. Check your connection.', true);
  }
  // Some hosts answer a missing file with their index page.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) return undefined;
  try {
    const { agentUrl, provider } = await response.json();
    if (!agentUrl) return undefined;
    const url = agentBase(agentUrl.trim(), document.baseURI);
    if (url) return { url, provider: provider && String(provider) };
  } catch {
    // Reported below.
  }
  const advice = 'It should be JSON such as {"agentUrl": "https://agent.example.com"}.';
  throw new TurnError('bad_config', `This site’s config.json cannot be used. ${advice}`, true);
}
