export function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, onerror) => {
    const reader = Object.assign(new FileReader(), {
      onerror,
      onload: () => resolve(reader.result as string),
    });
    reader.readAsDataURL(blob);
  });
}
