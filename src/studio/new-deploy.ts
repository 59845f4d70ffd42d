async function isOutdated(): Promise<boolean> {
  const entry = document.querySelector('script[type="module"]')!.getAttribute('src')!;
  const page = await fetch(location.pathname, { cache: 'reload' });
  return page.ok && !(await page.text()).includes(entry);
}

/**
 * A deploy removes the chunks that an open tab has yet to load. The tab then moves to the new build, where
 * its saved work opens again. A chunk that fails for another reason reloads nothing, so this cannot loop.
 */
export function followNewDeploys(): void {
  window.addEventListener('vite:preloadError', async () => {
    if (await isOutdated().catch(() => false)) location.reload();
  });
}
