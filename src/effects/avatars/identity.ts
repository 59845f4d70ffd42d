import { TYPES } from './spec';

export interface Identity {
  type: (typeof TYPES)[number];
  /** In turns round the Oklab wheel. */
  hue: number;
  /** Factors near 1. */
  eyeGap: number;
  eyeHeight: number;
  /** Seconds by which its life runs ahead. */
  lead: number;
}

/** A repeatable number from 0 to 1 for each whole number. */
export function chance(n: number): number {
  n = Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  n = Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  return ((n ^ (n >>> 16)) >>> 0) / 2 ** 32;
}

const MASCOT: Identity = { type: 'clover', hue: 0.8, eyeGap: 1, eyeHeight: 1, lead: 0 };

/** People know each other by these, so a name must give the same bot in every release. */
export function identityOf(seed: string): Identity {
  const name = seed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  if (!name) return MASCOT;
  const hash = [...name].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0)!, 16777619), 1);
  const trait = (index: number) => chance(hash + index);
  return {
    type: TYPES[Math.floor(trait(0) * 18)]!,
    hue: trait(1),
    eyeGap: 0.88 + trait(2) * 0.26,
    eyeHeight: 0.82 + trait(3) * 0.32,
    lead: trait(4) * 600,
  };
}
