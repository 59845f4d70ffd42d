import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { name, version } from '../../package.json';
import { loadEnv } from '../server/node/env';
import { readAddress } from './addresses';
import { addTools } from './mcp-tools';

const INSTRUCTIONS =
  'Sheen Studio makes live WebGL effects for web pages. Choose one with list_effects, shape its look ' +
  'with tune_look or by setting values from list_parameters, then take get_code. Give the user ' +
  'get_link, to see and adjust it.';

/** Serves MCP on standard input and output, until the client closes them. */
export function serveMcp(site: string, flags: { url?: string }): void {
  const env = loadEnv();
  const url = flags.url === undefined ? undefined : readAddress(flags.url, '--url');
  serveStdio(() => {
    const server = new McpServer({ name, version, title: 'Sheen Studio' }, { instructions: INSTRUCTIONS });
    addTools(server, { site, env, url });
    return server;
  });
}
