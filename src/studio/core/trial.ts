import { effects, type EffectId } from '../../effects/registry';
import { sharedRuntime } from '../../gl/runtime';
import { checkCore, type CoreError } from '../../params/core-check';
import { defaultsOf } from '../../params/spec';
import { useLooksStore } from '../looks/store';
import { loadEffect } from '../stage/load-effect';
import { readCompilerLog } from './compiler-log';
import { DROPPED, isDropped, LOST, setDropped, STALLED } from './dropped';
import { withSpecimen } from './specimen';
import { testDraw } from './test-draw';
import { watchShownCores } from './watch-shown';

const RESTORE_WAIT_MS = 5000;

const gl = sharedRuntime().gpu?.gl;
if (gl) watchShownCores(gl);

async function contextRestored(context: WebGL2RenderingContext): Promise<void> {
  if (!context.isContextLost()) return;
  await new Promise((resolve, reject) => {
    context.canvas.addEventListener('webglcontextrestored', resolve, { once: true });
    setTimeout(reject, RESTORE_WAIT_MS);
  });
}

function draw(id: EffectId, core: string): CoreError[] {
  const { spec, guide } = effects[id];
  const draft = useLooksStore().draftOf(id);
  const defaults = defaultsOf(spec);
  // The defaults too, in case the present look draws nothing that uses the core.
  for (const [values, host] of [
    [draft.values, draft.host],
    [defaults, guide.host(defaults)],
  ] as const) {
    const { log, stalls } = withSpecimen(id, { ...values, core }, host, testDraw);
    if (gl?.isContextLost()) return LOST;
    if (stalls) return STALLED;
    if (log) return readCompilerLog(log, core);
  }
  return [];
}

/** Rejects where the trial itself could not be held. */
export async function tryCore(id: EffectId, core: string): Promise<CoreError[]> {
  const refusal = checkCore(core);
  if (refusal) return [refusal];
  if (isDropped(id, core)) return DROPPED;
  // Without WebGL nothing is drawn, so nothing can go wrong.
  if (!gl) return [];
  await loadEffect(id);
  await contextRestored(gl);

  // Marked first, so that a core which takes the tab down is not tried again on the next load.
  setDropped(id, core, true);
  const errors = draw(id, core);
  setDropped(id, core, errors === LOST || errors === STALLED);
  return errors;
}
