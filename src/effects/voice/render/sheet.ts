import box from '../../../gl/chunks/box.glsl';
import disc from '../../../gl/chunks/sprite.frag';
import sprite from '../../../gl/chunks/sprite.glsl';
import type { Draw } from '../../../gl/renderer';
import dots from '../dots.vert';
import light from '../light.glsl';
import line from '../lines.frag';
import lines from '../lines.vert';
import sheet from '../sheet.glsl';
import { lobeUniforms, proportions, type VoiceFrame } from './lobes';
import type { Bands } from './speech';

const dotShader = { vertex: box + sprite + light + sheet + dots, fragment: disc };
const lineShader = { vertex: light + sheet + lines, fragment: box + line };
/** How much wider the sheet is than the host at the front, so that it still fills it at the horizon. */
const OVERHANG = 2;

const horizonOf = (frame: VoiceFrame) => 0.42 * frame.eased('surfaceHeight');
const reliefOf = (frame: VoiceFrame) => 0.38 * frame.eased('reach');

/** The most px that the sheet can stand above the bottom edge. */
export function sheetTop(frame: VoiceFrame): number {
  const bowl = 1 + 0.5 * Math.max(0, -frame.eased('surfaceCurve'));
  return proportions(frame).unit * (horizonOf(frame) * bowl + reliefOf(frame) * 1.8) + 8;
}

export function drawSheet(
  frame: VoiceFrame,
  draw: Draw,
  heights: Bands,
  dotGain: number,
  lineGain: number,
): void {
  const { values, width } = frame;
  const shared = {
    ...lobeUniforms(frame, heights),
    uHorizon: horizonOf(frame),
    uRelief: reliefOf(frame),
    uTexture: frame.eased('texture'),
  };
  // The grain follows the light's size, but more slowly, so that a pill stays legible and a phone fine.
  const grain = (shared.uUnit / 100) ** 0.3;
  const depth = shared.uUnit * Math.sqrt(frame.eased('surfaceHeight'));
  const columnsAt = (gap: number) => 2 * Math.ceil((width * OVERHANG) / gap / 2) + 1;

  if (dotGain) {
    const gap = 7.5 * grain * frame.eased('dotGap');
    const [rows, columns] = [(1.8 * depth) / gap, columnsAt(gap)];
    const uniforms = {
      ...shared,
      uGain: dotGain,
      uGrid: [rows, columns, (2 * gap) / width],
      uDotRadius: 1.2 * grain * frame.eased('dotSize'),
      uSquare: frame.ease('square', +(values.dotShape === 'square')),
    };
    draw(dotShader, { mode: 'POINTS', vertices: Math.ceil(rows) * columns, uniforms });
  }
  if (!lineGain) return;
  const gap = 5.5 * grain * frame.eased('lineGap');
  const drawLines = (gain: number, count: number, points: number, step: number, isColumns: number) => {
    const uniforms = { ...shared, uGain: lineGain * gain, uLines: [count, points, step, isColumns] };
    if (gain) draw(lineShader, { vertices: 2 * count * points, uniforms });
  };
  const rows = frame.ease('rows', +(values.linePattern !== 'columns'));
  const columns = frame.ease('columns', +(values.linePattern !== 'rows'));
  drawLines(rows, Math.ceil(depth / gap), Math.min(160, 24 + Math.ceil(width / 8)), gap / depth, 0);
  drawLines(columns * (1 - 0.3 * rows), columnsAt(gap * 2), 26, (4 * gap) / width, 1);
}
