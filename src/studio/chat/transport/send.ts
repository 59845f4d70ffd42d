import type { Send } from '../../../agent/client/connection';

/** Requests to the agent at `base`, signed in by the token or by a cookie. */
export function sender(base: URL, token: () => string): Send {
  // A server that allows any origin refuses requests with cookies, so they go only where they help.
  let credentials: RequestCredentials = 'same-origin';

  async function cookiesSignIn(): Promise<boolean> {
    if (credentials === 'include' || base.origin === location.origin) return false;
    const probe = fetch(new URL('studio/chat/none', base), { credentials: 'include' });
    return (await probe.catch(() => undefined))?.status === 404;
  }

  return async function send(path, init) {
    const headers = { ...init.headers, ...(token() && { authorization: `Bearer ${token()}` }) };
    const response = await fetch(new URL(path, base), { ...init, headers, credentials });
    if (response.status !== 401 || token() || !(await cookiesSignIn())) return response;
    credentials = 'include';
    return send(path, init);
  };
}
