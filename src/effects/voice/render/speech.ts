/** Loudness in seven bands, about 0 to 1, from bass to treble. */
export type Bands = readonly number[];

export const BANDS = [0, 1, 2, 3, 4, 5, 6];
const SYLLABLES_A_SECOND = 4.2;
/** One phrase and the pause after it, in syllables. */
const PHRASE = 22;
const ROOM_NOISE = 0.02;

function random(seed: number): number {
  const value = Math.sin(seed * 12.9898) * 43758.5453;
  return value - Math.floor(value);
}

/** Phrases of stressed and unstressed syllables with pauses between, as a pure function of time. */
export function speechAt(time: number): Bands {
  const clock = time * SYLLABLES_A_SECOND + 0.22 * Math.sin(time * 5.1);
  const syllable = Math.floor(clock);
  const phrase = Math.floor(syllable / PHRASE);
  const place = syllable - phrase * PHRASE;
  const isSpoken = place < 12 + 5 * random(phrase + 0.5) && random(syllable + 0.3) > 0.14;
  const stress = (0.3 + 0.7 * random(syllable + 0.1)) * (1 - place / 50);
  const loudness = isSpoken ? stress * Math.sin((clock - syllable) * Math.PI) ** 0.8 : 0;
  // Each syllable has its own formant, which glides up towards the consonant that ends it.
  const formant = 5.5 * random(syllable + 0.7) + clock - syllable;
  const noise = ROOM_NOISE * (0.7 + 0.3 * Math.sin(time * 23));
  return BANDS.map(
    (band) => noise + loudness * (0.85 / (1 + band * 0.55) + 0.8 / (1 + (band - formant) ** 2 * 2)),
  );
}

/** A plain level has no spectrum, so it gets one that wanders. */
export function bandsOfLevel(level: number, time: number): Bands {
  return BANDS.map((band) => level * (1 - band * 0.07 * (1 + Math.sin(time * (4 + band * 0.9) + band * 2))));
}
