import type { Frame } from '../../../gl/frame';
import { glowPalette } from '../../../gl/palette';
import { mix, TAU } from '../../../params/math';
import type { ValuesOf } from '../../../params/spec';
import { GLOW_PALETTES } from '../../glow';
import type { spec } from '../spec';
import type { Bands } from './speech';

export type VoiceFrame = Frame<ValuesOf<typeof spec>>;

/** The band that lifts each lobe, left to right: bass in the centre, treble outermost. */
const BAND_OF_LOBE = [5, 4, 1, 0, 2, 3, 6];
/** The light's height as a share of the host's height, and at most of its width; then its width. */
const PROPORTIONS = { default: [0.8, 0.4, 1], pill: [0.7, 0.3, 1.05], mobile: [0.42, 0.8, 1.45] };

/** The px that a loud voice reaches at the default settings, and a factor for widths. */
export function proportions(frame: VoiceFrame): { unit: number; breadth: number } {
  const [ofHeight, ofWidth, breadth] = frame.easeAll('type', PROPORTIONS[frame.values.type]) as [
    number,
    number,
    number,
  ];
  const scale = frame.eased('scale');
  return {
    unit: Math.min(frame.height * ofHeight, frame.width * ofWidth) * scale,
    breadth: breadth * Math.sqrt(scale),
  };
}

/** The palette, spread over the lobes and drifting along them. */
function lobeColors(frame: VoiceFrame): number[] {
  const { colorVariant, colors } = frame.values;
  const stops = glowPalette(frame, colorVariant === 'custom' ? colors : GLOW_PALETTES[colorVariant]);
  const drift = frame.phase('flow', -frame.eased('flow') / 70, 6);
  return BAND_OF_LOBE.flatMap((_, lobe) => {
    const at = drift + lobe * 0.8;
    const channelOf = (stop: number, channel: number) => stops[(Math.floor(stop) % 6) * 3 + channel]! ** 2;
    return [0, 1, 2].map((channel) =>
      Math.sqrt(mix(channelOf(at, channel), channelOf(at + 1, channel), at % 1)),
    );
  });
}

/** The uniforms that every look and the core share. */
export function lobeUniforms(frame: VoiceFrame, levels: Bands) {
  const { unit, breadth } = proportions(frame);
  const gathered = frame.ease('gathered', frame.ease('gathering', +frame.values.processing, 0.12), 0.12);
  const sweep = frame.phase('sweep', Math.PI / frame.eased('processingDuration'), TAU);
  const travel = frame.eased('processingTravel') * 0.4;
  const breath = frame.phase('breath', TAU / frame.eased('breathe'), TAU);
  const cycle = frame.phase('cycle', 1 / 60);
  const [idle, reach, spread] = [
    frame.eased('idle'),
    frame.eased('reach'),
    0.2 + 0.8 * frame.eased('spread'),
  ];

  let loudness = 0;
  const lobes = BAND_OF_LOBE.flatMap((band, lobe) => {
    const side = (lobe - 3) / 3;
    const dome = 1 - 0.42 * side * side;
    const level = mix(levels[band]!, 0.62, gathered);
    const rest = idle * (0.7 - 0.3 * Math.cos(breath - Math.abs(side) * 1.2)) * (1 - level);
    const home = (side * 0.72 + 0.03 * Math.sin(cycle * TAU * (9 + lobe) + lobe * 2)) * spread * breadth;
    // In the beam each lobe lags the last, so it stretches in mid-sweep and bunches at the turn.
    const inBeam = travel * Math.sin(sweep + side * 0.2 * Math.cos(sweep)) + side * 0.17 * breadth;
    loudness += level / 7;
    return [
      mix(home, inBeam, gathered),
      mix(0.33 + 0.12 * level, 0.3, gathered) * breadth,
      (0.13 + 0.55 * rest + 1.12 * reach * level * (1 - 0.58 * gathered)) * dome,
      (1.5 * rest + level * (2.1 - 0.9 * level)) *
        dome *
        mix(0.4 + 0.6 * Math.min(1, spread), 0.72, gathered),
    ];
  });
  return {
    uLobes: lobes,
    uColors: lobeColors(frame),
    uLevel: loudness,
    uCycle: cycle,
    uUnit: unit,
  };
}
