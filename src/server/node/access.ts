import { networkInterfaces } from 'node:os';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { setting, SettingError, type Environment } from '../../agent/settings';
import { isLoopback } from '../http/origins';
import { refuse } from '../refusal';
import { anyone, NEEDS_SIGN_IN, signInFrom, type Identify } from '../sign-in';

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|cf-connecting-ip|true-client-ip)$/;

export const hostOf = (env: Environment) => setting(env, 'HOST')?.replace(/^\[|\]$/g, '') ?? '127.0.0.1';

/** A proxy on this machine connects from loopback too. A bare nginx adds no header, but speaks HTTP/1.0. */
function isDirectAndLocal(c: Context): boolean {
  const { socket, headers, httpVersion } = (c.env as HttpBindings).incoming;
  return (
    isLoopback(socket.remoteAddress ?? '') &&
    isLoopback(new URL(c.req.url).hostname) &&
    httpVersion !== '1.0' &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  );
}

/** Whether a name is one under which this server is reached directly. */
export function ownHostCheck(env: Environment): (name: string) => boolean {
  const host = hostOf(env).toLowerCase();
  const interfaces = host === '0.0.0.0' || host === '::' ? Object.values(networkInterfaces()) : [];
  const addresses = [host, ...interfaces.flatMap((list) => list?.map(({ address }) => address) ?? [])];
  return (name) => isLoopback(name) || addresses.some((own) => name === own || name === `[${own}]`);
}

/** Without sign-in, a paid model serves this machine's own user and nobody else. */
export function identifyOnNode(env: Environment, isPaid: boolean): Identify {
  const signIn = signInFrom(env);
  if (signIn || !isPaid) return signIn ?? anyone;
  if (!isLoopback(hostOf(env))) {
    throw new SettingError(`Anyone who reaches ${hostOf(env)} could spend on your model. ${NEEDS_SIGN_IN}`);
  }
  return async (c) =>
    isDirectAndLocal(c)
      ? anyone(c)
      : refuse('forbidden_origin', `This server has no sign-in, so it takes no requests through a proxy.`);
}

export async function mayReadMetrics(c: Context, env: Environment): Promise<boolean> {
  const token = setting(env, 'SHEEN_METRICS_TOKEN');
  if (!token) return isDirectAndLocal(c);
  return timingSafeEqual(`Bearer ${token}`, c.req.header('authorization') ?? '');
}
