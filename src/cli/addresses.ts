import { agentBase } from '../agent/client/address';
import { setting, type Environment } from '../agent/settings';
import { DEFAULT_PORT } from '../server/settings';
import { InputError } from './input-error';

/** A server's address as people type it. With no scheme, only this machine is reached unencrypted. */
export function readAddress(typed: string, settingName: string): URL {
  const text = typed.trim();
  const scheme = /^(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/i.test(text) ? 'http://' : 'https://';
  const url = text.includes('://') ? text : scheme + text;
  const base = URL.canParse(url) && agentBase(url);
  if (base && !base.username && !base.password) return base;
  throw new InputError(`${settingName} must be an http or https address, with no password in it.`);
}

/** Where links lead: to the Studio that the settings name, or else the agent's, or else to the one that `serve` starts. */
export function studioUrlOf(env: Environment, agentUrl?: URL): string {
  const local = `127.0.0.1:${Number(setting(env, 'PORT')) || DEFAULT_PORT}`;
  return readAddress(setting(env, 'SHEEN_STUDIO_URL') ?? agentUrl?.href ?? local, 'SHEEN_STUDIO_URL').href;
}
