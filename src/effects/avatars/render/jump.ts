const CROUCH = 0.24;
const LANDING = 0.7;

export const smooth = (from: number, to: number, at: number) => {
  const t = Math.min(1, Math.max(0, (at - from) / (to - from)));
  return t * t * (3 - 2 * t);
};

export const jumpLength = (airTime: number) => CROUCH + airTime + LANDING;

/** A jump `age` seconds after it began. Each part runs from 0 to about 1 and is back at rest by the end. */
export function jumpAt(age: number, airTime: number) {
  const flight = Math.min(1, Math.max(0, (age - CROUCH) / airTime));
  const landed = Math.max(0, age - CROUCH - airTime);
  const crouch = smooth(0, CROUCH * 0.7, age) * smooth(CROUCH + 0.02, CROUCH * 0.72, age);
  const wobble = 1.7 * Math.sin(landed * 17) * Math.exp(-landed * 6.5) * smooth(LANDING, LANDING / 2, landed);
  return {
    rise: 4 * flight * (1 - flight),
    // Longest where it moves fastest.
    stretch: (2 * flight - 1) ** 2 * smooth(0, 0.08, flight) * smooth(1, 0.93, flight),
    squash: crouch * 0.8 + wobble,
    spin: smooth(0.04, 0.96, flight),
    lean: Math.sin(flight * 2 * Math.PI) * smooth(0, 0.2, flight) * smooth(1, 0.8, flight),
    joy: smooth(0.02, CROUCH, age) * smooth(0.42, 0.26, landed),
  };
}
