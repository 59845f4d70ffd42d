import { LIMITS, type ReferenceImage } from '../../agent/protocol';
import { refuse } from '../refusal';

const SIGNATURES: [ReferenceImage['media_type'], RegExp][] = [
  ['image/png', /^\x89PNG\r\n/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['image/gif', /^GIF8[79]a/],
];

function decode(base64: string): string {
  try {
    return atob(base64);
  } catch {
    return '';
  }
}

function readImage(image: unknown): ReferenceImage {
  const given = (image as { data?: unknown } | null)?.data;
  const data = typeof given === 'string' ? given : '';
  if (data.length > LIMITS.imageBase64Length) {
    refuse('image_too_large', 'An image is too large. Use one under 1.2 MB.');
  }
  const bytes = decode(data);
  const match = SIGNATURES.find(([, signature]) => signature.test(bytes));
  if (!match) refuse('invalid_image', 'An image is not a PNG, JPEG, WebP or GIF.');
  // Models refuse a wrong media type and base64 with line breaks, so both are taken from the bytes.
  return { media_type: match[0], data: btoa(bytes) };
}

export function readImages(images: unknown): ReferenceImage[] {
  if (!Array.isArray(images)) refuse('invalid_image', 'The images must be a list.');
  if (images.length > LIMITS.images) refuse('too_many_images', `Attach at most ${LIMITS.images} images.`);
  return images.map(readImage);
}
