import type { EffectId } from '../../effects/registry';

export interface EmbedModule {
  source: string;
  bytes: number;
  gzipBytes: number;
}

/** The built module that this site serves, measured as it is. */
export async function fetchEmbed(id: EffectId): Promise<EmbedModule> {
  const response = await fetch(`embed/${id}.js`, { cache: 'no-cache' }).catch(() => undefined);
  // Some hosts answer a missing file with the home page.
  if (!response?.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error(`Could not load embed/${id}.js. Check your connection and try again.`);
  }
  const module = await response.blob();
  const gzip = await new Response(module.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  return { source: await module.text(), bytes: module.size, gzipBytes: gzip.size };
}
