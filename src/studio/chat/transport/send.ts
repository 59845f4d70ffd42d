import type { Send } from './connection';

/** Requests to the agent at `base`, signed in by the token or, failing that, by a cookie. */
export function sender(base: URL, token: () => string): Send {
  // A server that allows any origin refuses requests with cookies, so they go only where asked for.
  let credentials: RequestCredentials = 'same-origin';
  return async (path, init) => {
    const headers = { ...init.headers, ...(token() && { authorization: `Bearer ${token()}` }) };
    const request = (credentials: RequestCredentials) =>
      fetch(new URL(path, base), { ...init, headers, credentials });
    const response = await request(credentials);
    if (response.status !== 401 || credentials === 'include' || base.origin === location.origin)
      return response;
    return request('include').then(
      (withCookies) => ((credentials = 'include'), withCookies),
      () => response,
    );
  };
}
