const MAX_BYTES = 100_000_000;

/**
 * A user's file as a plain bitmap picture, upright and at most `maxSide` px on its longer side.
 * It is a JPEG where the file was one, and a PNG otherwise. The error's message is for the user.
 */
export async function readPicture(file: Blob, maxSide = 2048): Promise<Blob> {
  const name = file instanceof File ? `“${file.name}”` : 'That file';
  if (file.size > MAX_BYTES) throw new Error(`${name} is over 100 MB, the limit for a picture.`);

  // An image element applies EXIF orientation, and draws an SVG without running or fetching anything in it.
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    // `decode()` would do, but it gives up on very large pictures.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const [width, height] = [image.naturalWidth || maxSide, image.naturalHeight || maxSide];
    const fit = maxSide / Math.max(width, height);
    const scale = file.type === 'image/svg+xml' ? fit : Math.min(1, fit);
    const canvas = new OffscreenCanvas(Math.round(width * scale) || 1, Math.round(height * scale) || 1);
    const context = canvas.getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const type = file.type === 'image/jpeg' ? file.type : 'image/png';
    return await canvas.convertToBlob({ type, quality: 0.92 });
  } catch {
    throw new Error(`${name} is not a picture that this browser can open. Use a PNG, JPEG, WebP or SVG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
