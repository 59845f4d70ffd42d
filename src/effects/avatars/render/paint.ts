import { hexToRgb, oklabToRgb, rgbToOklab, type Triple } from '../../../gl/color';
import type { Frame } from '../../../gl/frame';
import { clamp, TAU } from '../../../params/math';
import type { Identity } from '../identity';
import { OUTLINES } from '../outlines';
import type { Bot } from './life';

/** How much each shading has of: shade, gloss, hard steps, rim. */
const SHADINGS = { plastic: [1, 1, 0, 1], crisp: [1, 1, 1, 1], smooth: [1, 0, 0, 0], flat: [0, 0, 0, 0] };

function skinOf({ color, type, seed }: Bot, { hue }: Identity): Triple {
  if (color || (type !== 'auto' && !seed)) return rgbToOklab(hexToRgb(color || OUTLINES[type as 'cat'][0]));
  const angle = hue * TAU;
  // Yellows turn to mud unless they are lighter than blues.
  return [0.76 + 0.09 * Math.cos(angle - 1.85), 0.175 * Math.cos(angle), 0.175 * Math.sin(angle)];
}

/** The uniforms of colour and light. */
export function paintUniforms(frame: Frame<Bot>, identity: Identity) {
  const { values } = frame;
  const amount = (key: keyof Bot) => frame.eased(key) / 100;
  const skin = frame.easeAll('skin', skinOf(values, identity));
  const lightness = Math.min(1, skin[0]! + (amount('brightness') - 1) * 0.36);
  const [a, b] = [skin[1]! * amount('saturation'), skin[2]! * amount('saturation')];
  // Shadows keep their colour, and lean away from yellow, which would turn olive.
  const warmth = Math.max(0, b) * clamp((a + 0.06) * 14, -0.5);
  const richer = 1 + Math.max(0, 0.13 - Math.hypot(a, b)) * 9;
  const ownInk = lightness > 0.52 ? [0.21, a * 0.25, b * 0.25 - 0.01] : [0.97, 0, 0];
  const [shade, gloss, steps, rim] = frame.easeAll('shading', SHADINGS[values.shading]) as [
    number,
    number,
    number,
    number,
  ];
  const angle = (values.light * Math.PI) / 180;
  return {
    uSkin: oklabToRgb([lightness, a, b]),
    uDeep: oklabToRgb([lightness * 0.72, a * richer + warmth * 0.36, b * 0.92 * richer - 0.012]),
    uPale: oklabToRgb([lightness + (1 - lightness) * 0.55, a * 0.55, b * 0.6 + 0.012]),
    uInk: oklabToRgb(frame.easeAll('ink', values.ink ? rgbToOklab(hexToRgb(values.ink)) : ownInk)),
    uShading: [shade * amount('shadow'), shade * amount('highlight'), rim * amount('rim'), steps],
    uLamp: [...frame.easeAll('lamp', [Math.sin(angle), -Math.cos(angle)]), gloss, shade],
  };
}
