import { recent } from '../../../gl/recent';
import type { Draw, Pass, Shader, Uniform } from '../../../gl/renderer';
import melt from '../melt.glsl';
import patch from '../patch.vert';
import surface from '../surface.frag';
import { meltReach, viscosity, type Blob } from './blobs';
import { isEmpty, overlap, union, type Bounds } from './geometry';
import type { GooeyFrame } from './types';

/** The most blobs that one pixel weighs. Where more crowd in, the area is split, and then the nearest count. */
const MOST = 6;
const SMALLEST_PATCH = 48;
const LISTS = ['uBox', 'uCorners', 'uAxes', 'uFill', 'uBow', 'uStir'] as const;

const shaders = recent<Shader>(Infinity);

/** Loops and branches are dear in software rendering, so each case is a shader of its own. */
function shaderFor(frame: GooeyFrame, blobs: Blob[], count: number): Shader {
  const { effect } = frame.values;
  const isPlain = ({ uAxes, uCorners }: Blob) =>
    uAxes[0] === 1 && uCorners.every((radius) => radius === uCorners[0]);
  const isTinted = ({ uFill }: Blob) =>
    [0, 1, 2].some((channel) => uFill[channel] !== blobs[0]!.uFill[channel]);
  const switches = {
    COUNT: count,
    WAVES: +(effect !== 'melt' && frame.eased('waviness') > 0),
    SHAPED: +(effect === 'move' || effect === 'bend' || !blobs.every(isPlain)),
    TINTED: +blobs.some(isTinted),
    BENDS: +(effect === 'bend'),
    MELTS: +(effect === 'melt'),
  };
  return shaders(Object.values(switches).join(), () => {
    const joins = Array.from(
      { length: count },
      (_, at) => `join(${!at},at,${LISTS.map((list) => `${list}[${at}]`)});`,
    );
    const defines = Object.entries({ ...switches, 'JOIN_ALL(at)': joins.join('') });
    const head = defines.map(([name, value]) => `#define ${name} ${value}\n`).join('');
    return { vertex: patch, fragment: head + melt + surface };
  });
}

function drawLayer(frame: GooeyFrame, draw: Draw, blobs: Blob[], look?: Pass['uniforms']): void {
  const count = Math.min(MOST, blobs.length);
  if (!count) return;
  const shader = shaderFor(frame, blobs, count);
  const [uSoftness, uReach] = [viscosity(frame).softness, meltReach(frame)];

  const cover = (area: Bounds, candidates: Blob[]): void => {
    let present = candidates.filter(({ bounds, sway }) => !isEmpty(overlap(area, bounds), sway));
    const uPatch = overlap(area, union(present.map(({ bounds }) => bounds)));
    if (isEmpty(uPatch)) return;
    const [left, top, right, bottom] = uPatch;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    if (present.length > MOST) {
      if (Math.max(right - left, bottom - top) > SMALLEST_PATCH) {
        const isWide = right - left > bottom - top;
        cover([left, top, isWide ? x : right, isWide ? bottom : y], present);
        return cover([isWide ? x : left, isWide ? top : y, right, bottom], present);
      }
      const away = ({ uBox: [centreX, centreY, wide, tall] }: Blob) =>
        Math.hypot(Math.max(0, Math.abs(x - centreX!) - wide!), Math.max(0, Math.abs(y - centreY!) - tall!));
      const nearest = [...present].sort((a, b) => away(a) - away(b)).slice(0, MOST);
      present = present.filter((blob) => nearest.includes(blob));
    }
    // Spare places are filled with a blob that is far away, to spare compiling a shader for each number.
    const spare = { ...present[0]!, uBox: [left - 900, top - 900, 1, 1], uCorners: [0, 0, 0, 0], uStir: [0] };
    const uniforms: Record<string, Uniform> = { ...look, uSoftness, uReach, uPatch };
    for (const list of [...LISTS, 'uSeam' as const]) {
      const numbers: number[] = (uniforms[list] = []);
      for (let at = 0; at < count; at++) numbers.push(...(present[at] ?? spare)[list]);
    }
    draw(shader, { vertices: 4, uniforms });
  };
  cover([-Infinity, -Infinity, Infinity, Infinity], blobs);
}

export function drawSurface(frame: GooeyFrame, draw: Draw, blobs: Blob[]): void {
  drawLayer(
    frame,
    draw,
    blobs.filter(({ isTrack }) => isTrack),
    { shadow: 0, gloss: 0, waviness: 0 },
  );
  drawLayer(
    frame,
    draw,
    blobs.filter(({ isTrack }) => !isTrack),
  );
}
