import { effectIds } from '../../effects/registry';
import { stageElements } from '../stage/elements';
import { readCompilerLog } from './compiler-log';
import { LOST, setDropped } from './dropped';
import { useCoreStore } from './store';

function coresOnStage() {
  return effectIds.flatMap((id) =>
    stageElements(id, 'all').flatMap((element) => {
      const core = element.getAttribute('core');
      return core ? { id, element, core } : [];
    }),
  );
}

/** A core can pass its trial and still fail on show: at another size, or in another variant's shader. */
export function watchShownCores(gl: WebGL2RenderingContext): void {
  gl.canvas.addEventListener('webglcontextlost', () => {
    // A browser takes contexts from hidden tabs for its own reasons.
    if (document.hidden) return;
    for (const { id, core } of coresOnStage()) {
      setDropped(id, core, true);
      useCoreStore().setErrors(id, core, LOST);
    }
  });

  function onCoreError(event: Event): void {
    const shown = coresOnStage().find(({ element }) => element === event.target);
    if (!shown) return;
    event.preventDefault();
    const { id, core } = shown;
    useCoreStore().setErrors(id, core, readCompilerLog((event as CustomEvent<string>).detail, core));
  }
  document.addEventListener('coreerror', onCoreError, true);
}
