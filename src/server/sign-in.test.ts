import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createBackend } from './node/backend';
import { issueToken, signInFrom } from './sign-in';
import { clientOf, rawRequest, refusalOf, SIGN_IN } from './testing/client';
import { listen } from './testing/loopback';
import { puppetProvider } from './testing/puppet-provider';
import { puppetServer, testServer } from './testing/test-server';

const SECRET = new TextEncoder().encode(SIGN_IN.SHEEN_JWT_SECRET);
const VALID = { sub: 'ada', exp: Date.now() / 1000 + 3600 };
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
const signed = (claims: object, key = SECRET, alg = 'HS256') =>
  new SignJWT({ ...VALID, ...claims }).setProtectedHeader({ alg }).sign(key);

describe('a shared secret', () => {
  it('names the same user by header and by cookie', async () => {
    const { url } = await testServer(SIGN_IN);
    const token = await issueToken(SIGN_IN, 'ada', 1);
    const events = await (await clientOf(url, bearer(token)).ask('calmer')).rest();
    const byCookie = clientOf(url, { cookie: `theme=dark; sheen_token=${token}` });
    expect(await (await byCookie.resume('calmer')).rest()).toEqual(events);
  });

  it('refuses every token but a whole, current one of its own', async () => {
    const { url } = await testServer(SIGN_IN);
    const tokens = await Promise.all([
      '',
      'nonsense',
      new UnsecuredJWT(VALID).encode(),
      signed({}, new TextEncoder().encode('another secret that is long enough')),
      signed({ exp: 1 }),
      signed({ exp: undefined }),
      signed({ sub: undefined }),
      signed({ sub: { id: 1 } }),
    ]);
    for (const token of tokens) {
      const refused = await clientOf(url, bearer(token)).ask('calmer');
      expect(refused.response.headers.get('www-authenticate')).toBe('Bearer');
      expect(await refusalOf(refused)).toEqual([401, 'not_authenticated']);
    }
    expect((await fetch(`${url}/studio/ag-ui`, { method: 'POST' })).status).toBe(401);
  });
});

it("checks an identity provider's keys, issuer and audience, and tells its outage from a bad token", async () => {
  const [ours, theirs] = await Promise.all([generateKeyPair('ES256'), generateKeyPair('ES256')]);
  const keys = JSON.stringify({ keys: [await exportJWK(ours.publicKey)] });
  let isUp = false;
  const provider = await listen((_, response) => response.writeHead(isUp ? 200 : 500).end(keys));
  onTestFinished(provider.close);
  const { url } = await testServer({
    SHEEN_JWKS_URL: provider.url,
    SHEEN_JWT_ISSUER: 'idp',
    SHEEN_JWT_AUDIENCE: 'studio',
    SHEEN_JWT_COOKIE: 'session',
  });
  async function statusWith(claims: object, key = ours.privateKey, alg = 'ES256') {
    const token = await signed({ iss: 'idp', aud: 'studio', ...claims }, key, alg);
    return (await clientOf(url, { cookie: `session=${token}` }).ask('calmer')).status;
  }

  expect(await statusWith({})).toBe(503);
  isUp = true;
  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ aud: 'another app' })).toBe(401);
  expect(await statusWith({ iss: 'another idp' })).toBe(401);
  expect(await statusWith({}, theirs.privateKey)).toBe(401);
  expect(await statusWith({}, SECRET, 'HS256')).toBe(401);
});

it.each([
  ['at least 32 characters', { SHEEN_JWT_SECRET: 'short' }],
  ['not both', { ...SIGN_IN, SHEEN_JWKS_URL: 'https://idp.example/keys' }],
  ['https', { SHEEN_JWKS_URL: 'http://idp.example/keys' }],
  ['SHEEN_JWT_AUDIENCE', { SHEEN_JWKS_URL: 'https://idp.example/keys', SHEEN_JWT_ISSUER: 'idp' }],
  ['SHEEN_JWKS_URL', { SHEEN_JWT_ISSUER: 'idp', SHEEN_JWT_AUDIENCE: 'studio' }],
])('explains a mistaken setting: %s', (advice, env) => {
  expect(() => signInFrom(env)).toThrow(advice);
});

describe('without sign-in', () => {
  it('serves a paid model on loopback alone, but the tuner anywhere', async () => {
    const provider = puppetProvider('');
    await expect(createBackend({ HOST: '0.0.0.0' }, { provider })).rejects.toThrow('SHEEN_JWT_SECRET');
    expect(await createBackend({ HOST: '0.0.0.0' })).toMatchObject({ provider: 'tuner' });
  });

  it.each([
    { 'x-forwarded-for': '203.0.113.9' },
    { forwarded: 'for=203.0.113.9' },
    { 'cf-connecting-ip': '203.0.113.9' },
    { host: 'team.example' },
  ])('refuses a paid request that came through a proxy: %j', async (headers) => {
    const { url } = await puppetServer({ SHEEN_ALLOWED_ORIGINS: 'https://team.example' });
    const response = await rawRequest(`${url}/studio/chat/turn`, headers);
    expect(await refusalOf({ response })).toEqual([403, 'forbidden_origin']);
  });
});
