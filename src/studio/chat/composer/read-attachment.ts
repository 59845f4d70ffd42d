import { LIMITS, type ReferenceImage } from '../../../agent/protocol';
import { toDataUrl } from '../../pictures/data-url';
import { readPicture } from '../../pictures/read-picture';
import type { Attachment } from '../transcript/turn';
import { paletteOf } from './palette';

const THUMBNAIL_SIDE = 128;

function draw(bitmap: ImageBitmap, longestSide: number, smoothing = true) {
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  Object.assign(context, { imageSmoothingEnabled: smoothing, imageSmoothingQuality: 'high' });
  context.drawImage(bitmap, 0, 0, width, height);
  return context;
}

/** The picture as it is if that fits the protocol's limit, and otherwise as a JPEG that does. */
async function fit(picture: Blob, bitmap: ImageBitmap): Promise<ReferenceImage> {
  for (let side = LIMITS.imageSide; (picture.size + 2) * (4 / 3) > LIMITS.imageBase64Length; side *= 0.75) {
    const context = draw(bitmap, side);
    // JPEG has no transparency, and would put black behind it.
    Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: '#fff' });
    context.fillRect(0, 0, side, side);
    picture = await context.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
  }
  const media_type = picture.type as ReferenceImage['media_type'];
  return { media_type, data: (await toDataUrl(picture)).split(',')[1]! };
}

/** Throws an error whose message is for the user. */
export async function readAttachment(file: File): Promise<Attachment> {
  const picture = await readPicture(file, LIMITS.imageSide);
  const bitmap = await createImageBitmap(picture);
  try {
    // Smoothing would invent colours along the edges between real ones.
    const sample = draw(bitmap, 96, false);
    const small = await draw(bitmap, THUMBNAIL_SIDE).canvas.convertToBlob({
      type: 'image/webp',
      quality: 0.8,
    });
    return {
      name: file.name,
      thumbnail: await toDataUrl(small),
      palette: paletteOf(sample.getImageData(0, 0, sample.canvas.width, sample.canvas.height).data),
      image: await fit(picture, bitmap),
    };
  } finally {
    bitmap.close();
  }
}
