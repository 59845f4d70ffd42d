import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { installProbe } from '../../e2e/support/effect-probe';
import { FONT } from '../../e2e/support/font';
import { serveStaticSite } from '../../e2e/support/static-site';
import { OUTPUT, PRELUDE } from './session';

/** Runs in the page, before anything else. WebKit's driver cannot read the console, so the page keeps its own. */
function recordComplaints() {
  let isLeaving = false;
  const record = (text) => {
    // Leaving cuts off whatever was loading, which is no fault of the page.
    if (text && !isLeaving) sessionStorage.complaints = `${sessionStorage.complaints ?? ''}${text}\n`;
  };
  globalThis.prepareToLeave = () => (isLeaving = true);

  const after = (owner, method, listener) => {
    const original = owner[method];
    owner[method] = function (...args) {
      const result = original.apply(this, args);
      listener(this, ...args);
      return result;
    };
  };
  for (const level of ['warn', 'error']) after(console, level, (_, ...parts) => record(parts.join(' ')));
  const describe = ({ message, target }) => message ?? `Did not load: ${target.src ?? target.href}`;
  // Firefox fails the preload of a module that it has already. A real failure shows in the import.
  addEventListener('error', (event) => event.target.rel !== 'modulepreload' && record(describe(event)), true);
  addEventListener('unhandledrejection', ({ reason }) => record(`Unhandled: ${reason}`));
  addEventListener('securitypolicyviolation', (event) =>
    record(`Blocked by ${event.violatedDirective}: ${event.blockedURI}`),
  );

  const contexts = new Set();
  after(WebGL2RenderingContext.prototype, 'compileShader', (gl, shader) => {
    contexts.add(gl);
    record(gl.getShaderInfoLog(shader).trim());
  });
  globalThis.takeComplaints = () => {
    for (const gl of contexts) for (let code; (code = gl.getError());) record(`WebGL error ${code}`);
    const lines = (sessionStorage.complaints ?? '').split('\n').filter(Boolean);
    delete sessionStorage.complaints;
    return lines;
  };
}

/** The production build, whose pages load one script more, and an empty page at `plain.html`. */
export function serveWatchedSite() {
  const root = `${OUTPUT}/site`;
  const script = '<script src="./watch.js"></script>';
  rmSync(root, { recursive: true, force: true });
  cpSync('dist', root, { recursive: true });
  cpSync(FONT, `${root}/inter.woff2`);
  writeFileSync(`${root}/watch.js`, `{ ${PRELUDE} (${recordComplaints})(); (${installProbe})(); }`);
  writeFileSync(
    `${root}/index.html`,
    readFileSync('dist/index.html', 'utf8').replace('<script', `${script}$&`),
  );
  writeFileSync(
    `${root}/plain.html`,
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${script}`,
  );
  return serveStaticSite(root);
}
