import { effects, type EffectId } from '../effects/registry';
import { LookError, readLook, type Look, type LookReading } from '../params/look';

/** Room for the longest core even where it does not compress. */
export const MAX_TOKEN_LENGTH = 100_000;
const MAX_INFLATED_BYTES = 256_000;
const TOO_LARGE = 'It is larger than any look can be.';

/** A look as URL-safe text: its JSON, deflated, in base64url. Deflate's checksum reveals damage. */
export async function encodeLook(look: Look): Promise<string> {
  const deflated = new Blob([JSON.stringify(look)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function inflate(token: string): Promise<string> {
  const binary = atob(token.replaceAll('-', '+').replaceAll('_', '/'));
  const deflated = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  const reader = deflated.stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_INFLATED_BYTES) {
      await reader.cancel();
      throw new LookError(TOO_LARGE);
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

/** Throws a LookError for a token that is damaged, oversized or from a newer version. */
export async function decodeLook(token: string): Promise<LookReading<EffectId>> {
  if (token.length > MAX_TOKEN_LENGTH) throw new LookError(TOO_LARGE);
  try {
    // Mail wraps a long link, and messaging apps leave a sentence's punctuation on its end.
    return readLook(JSON.parse(await inflate(token.replace(/[^\w-]/g, ''))), effects);
  } catch (error) {
    if (error instanceof LookError) throw error;
    throw new LookError('It is damaged or was cut short. Ask for the whole link again.');
  }
}

/** The address at which the Studio served from `studioUrl` opens this look. */
export async function linkTo(look: Look, studioUrl: string): Promise<string> {
  const url = new URL(studioUrl);
  url.search = '';
  url.hash = `/${look.effect}?look=${await encodeLook(look)}`;
  return url.href;
}
