const STRINGS = /"(?:\\.|[^"\\])*"/g;

function depthChange(line: Element): number {
  const bare = line.textContent.replace(STRINGS, '');
  return bare.replace(/[^[{]/g, '').length - bare.replace(/[^\]}]/g, '').length;
}

/** Hides each line between a folded bracket and the line that closes it. */
function applyFolds(lines: Element): void {
  let foldedDepth = 0;
  for (const line of lines.querySelectorAll<HTMLElement>('.line')) {
    if (foldedDepth > 0) foldedDepth += depthChange(line);
    line.hidden = foldedDepth > 0;
    if (!line.hidden) foldedDepth = line.querySelector('[aria-expanded="false"]') ? 1 : 0;
  }
}

/** Gives a line of JSON that opens an object or array a button that folds it. */
export function addFold(line: HTMLElement, text: string): void {
  if (!/[[{]\s*$/.test(text)) return;
  const button = document.createElement('button');
  button.type = 'button';
  button.className = 'fold';
  button.setAttribute('aria-label', `Fold ${text.trim()}`);
  button.setAttribute('aria-expanded', 'true');
  button.addEventListener('click', () => {
    button.setAttribute('aria-expanded', String(button.getAttribute('aria-expanded') === 'false'));
    applyFolds(line.closest('code')!);
  });
  line.append(button);
}
