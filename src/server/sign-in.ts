import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { createRemoteJWKSet, jwtVerify, SignJWT, type JWTVerifyGetKey } from 'jose';
import { setting, SettingError, type Environment } from '../agent/settings';
import { isLoopback } from './http/origins';
import { refuse } from './refusal';

/** Names a request's user, or refuses it. */
export type Identify = (c: Context) => Promise<string>;

const MIN_SECRET_LENGTH = 32;
const CLOCK_TOLERANCE_SECONDS = 30;
/** The faults of fetching the keys, as against those of the token. */
const KEY_SET_FAULT = /^(?!ERR_J)|^ERR_(JOSE_GENERIC|JWKS_TIMEOUT|JWKS_INVALID)$/;

export const NEEDS_SIGN_IN = 'Set SHEEN_JWT_SECRET or SHEEN_JWKS_URL to turn sign-in on.';

/** Without sign-in, every request is the same user. */
export const anyone: Identify = async () => 'local';

function sharedSecret(env: Environment): Uint8Array {
  const secret = setting(env, 'SHEEN_JWT_SECRET') ?? '';
  if (secret.length >= MIN_SECRET_LENGTH) return new TextEncoder().encode(secret);
  throw new SettingError(
    `SHEEN_JWT_SECRET must have at least ${MIN_SECRET_LENGTH} characters. Make one with: openssl rand -hex 32`,
  );
}

function claims(env: Environment) {
  return { issuer: setting(env, 'SHEEN_JWT_ISSUER'), audience: setting(env, 'SHEEN_JWT_AUDIENCE') };
}

function remoteKeys(env: Environment, address: string): JWTVerifyGetKey {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && isLoopback(url.hostname))) {
    throw new SettingError('SHEEN_JWKS_URL must be an https address.');
  }
  // An identity provider signs tokens for other applications with the same keys.
  if (!Object.values(claims(env)).every(Boolean)) {
    throw new SettingError('SHEEN_JWKS_URL needs SHEEN_JWT_ISSUER and SHEEN_JWT_AUDIENCE too.');
  }
  return createRemoteJWKSet(url);
}

/** Takes the user from a JWT's `sub`. Gives nothing if sign-in is off. */
export function signInFrom(env: Environment): Identify | undefined {
  const [hasSecret, keysUrl] = [setting(env, 'SHEEN_JWT_SECRET'), setting(env, 'SHEEN_JWKS_URL')];
  if (hasSecret && keysUrl) throw new SettingError('Set SHEEN_JWT_SECRET or SHEEN_JWKS_URL, not both.');
  if (!hasSecret && !keysUrl) {
    // Half a set-up must not pass for a protected server.
    if (Object.values(claims(env)).some(Boolean)) throw new SettingError(NEEDS_SIGN_IN);
    return undefined;
  }

  const key = keysUrl ? remoteKeys(env, keysUrl) : sharedSecret(env);
  const cookie = setting(env, 'SHEEN_JWT_COOKIE') ?? 'sheen_token';
  const rules = {
    ...claims(env),
    algorithms: keysUrl ? undefined : ['HS256', 'HS384', 'HS512'],
    requiredClaims: ['exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  };
  const invalid = () => refuse('not_authenticated', 'That access token is not valid here.');

  return async (c) => {
    const token = c.req.header('authorization')?.match(/^bearer\s+(.+)/i)?.[1] ?? getCookie(c, cookie);
    if (!token) refuse('not_authenticated', 'This agent needs an access token.');
    const { payload } = await jwtVerify(token, key as JWTVerifyGetKey, rules).catch(({ code }) => {
      if (code === 'ERR_JWT_EXPIRED') refuse('not_authenticated', 'Your access token has expired.');
      if (keysUrl && KEY_SET_FAULT.test(code)) {
        refuse('unavailable', 'The sign-in service cannot be reached. Try again in a moment.');
      }
      return invalid();
    });
    return typeof payload.sub === 'string' && payload.sub ? payload.sub : invalid();
  };
}

export async function issueToken(env: Environment, user: string, days: number): Promise<string> {
  const { issuer: iss, audience: aud } = claims(env);
  return new SignJWT({ sub: user, iss, aud })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setIssuedAt()
    .setExpirationTime(new Date(Date.now() + days * 86_400_000))
    .sign(sharedSecret(env));
}
