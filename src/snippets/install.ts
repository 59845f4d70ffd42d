import manifest from '../../package.json' with { type: 'json' };
import type { EffectId } from '../effects/registry';

/** The name under which `embed/<id>.js` is downloaded, and which HTML code asks for. */
export const moduleFileName = (id: EffectId) => `sheen-${id}.js`;

/** The package is on no registry, so it is installed from a tarball. */
export const INSTALL_STEPS = [
  { where: 'In a clone of Sheen Studio', command: 'npm pack' },
  { where: 'In your project', command: `npm install path/to/${manifest.name}-${manifest.version}.tgz` },
] as const;
