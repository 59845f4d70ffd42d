export function download(contents: Blob, fileName: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
