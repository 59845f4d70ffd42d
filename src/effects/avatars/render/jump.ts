import { clamp, smoothstep, TAU } from '../../../params/math';

const CROUCH = 0.24;
const LANDING = 0.7;

export const jumpLength = (airTime: number) => CROUCH + airTime + LANDING;

/** A jump `age` seconds after it began. Each part runs from 0 to about 1 and is back at rest by the end. */
export function jumpAt(age: number, airTime: number) {
  const flight = clamp((age - CROUCH) / airTime);
  const landed = Math.max(0, age - CROUCH - airTime);
  const crouch = smoothstep(0, CROUCH * 0.7, age) * smoothstep(CROUCH + 0.02, CROUCH * 0.72, age);
  const wobble =
    1.7 * Math.sin(landed * 17) * Math.exp(-landed * 6.5) * smoothstep(LANDING, LANDING / 2, landed);
  return {
    rise: 4 * flight * (1 - flight),
    // Longest where it moves fastest.
    stretch: (2 * flight - 1) ** 2 * smoothstep(0, 0.08, flight) * smoothstep(1, 0.93, flight),
    squash: crouch * 0.8 + wobble,
    spin: smoothstep(0.04, 0.96, flight),
    lean: Math.sin(flight * TAU) * smoothstep(0, 0.2, flight) * smoothstep(1, 0.8, flight),
    joy: smoothstep(0.02, CROUCH, age) * smoothstep(0.42, 0.26, landed),
  };
}
