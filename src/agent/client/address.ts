/** What `studio/chat` is appended to, even where `address` ends in it already. Nothing unless it is http(s). */
export function agentBase(address: string, relativeTo?: string): URL | undefined {
  const url = new URL(address, relativeTo);
  url.pathname = url.pathname.replace(/(\/studio\/chat)?\/*$/, '/');
  return /^https?:$/.test(url.protocol) ? url : undefined;
}
