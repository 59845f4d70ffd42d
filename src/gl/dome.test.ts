import { describe, expect, test } from 'vitest';
import { inflate } from './dome';

const SIDE = 120;

/** Inflates the shape with this signed distance from the centre, and gives a reader of its texels. */
function domeOf(distance, haloReach = 0) {
  const data = new Uint8ClampedArray(SIDE * SIDE * 4);
  for (let at = 0; at < SIDE * SIDE; at++) {
    data[at * 4 + 3] = 255 * (0.5 - distance((at % SIDE) - 60, Math.floor(at / SIDE) - 60));
  }
  const { floats } = inflate({ data, width: SIDE, height: SIDE }, 0.45, haloReach);
  const read = (x, y) => {
    const [dx, dy, sag, halo] = floats.slice(((y + 60) * SIDE + x + 60) * 4);
    return { dx, dy, sag, halo };
  };
  return Object.assign(read, { floats });
}

describe('a disc', () => {
  const at = domeOf((x, y) => Math.hypot(x, y) - 40, 12);

  test('becomes a hemisphere', () => {
    for (const x of [0, 10, 20, 30, 36]) {
      const height = 2 * Math.sqrt(at(x, 0).sag);
      expect(Math.abs(height - Math.sqrt(40 ** 2 - x ** 2))).toBeLessThan(1);
    }
  });

  test('keeps its outline to a quarter of a cell, with no steps in its slope', () => {
    for (let degrees = 0; degrees < 360; degrees += 7) {
      const [x, y] = [Math.cos, Math.sin].map((part) => Math.round(40 * part((degrees * Math.PI) / 180)));
      const { dx, dy, sag } = at(x, y);
      const [radius, slope] = [Math.hypot(x, y), Math.hypot(dx, dy)];
      expect(Math.abs(radius + sag / slope - 40)).toBeLessThan(0.25);
      expect(Math.abs(dx * y - dy * x) / slope / radius).toBeLessThan(0.02);
    }
  });

  test('runs on below zero outside, where its halo fades', () => {
    expect(at(45, 0).sag).toBeLessThan(0);
    expect(at(59, 59).sag).toBeLessThan(at(45, 0).sag);
    expect(at(42, 0).halo).toBeGreaterThan(0.1);
    expect(at(52, 0).halo).toBeLessThan(0.02);
  });
});

test('a square has no crease along its diagonals or its middle', () => {
  const at = domeOf((x, y) => Math.max(Math.abs(x), Math.abs(y)) - 45);
  const steepest = Math.abs(at(44, 0).dx);
  // A distance field would turn by its whole slope within one cell there.
  for (const y of [0, 15, 30]) {
    for (let x = -40; x < 40; x++)
      expect(Math.abs(at(x + 1, y).dx - at(x, y).dx)).toBeLessThan(steepest / 20);
  }
});

test.each([
  ['nothing', () => 1],
  ['a hairline', (x) => Math.abs(x) + 0.2],
  ['a picture with no margin', () => -1],
])('%s gives finite numbers', (_, distance) => {
  expect(domeOf(distance).floats.every(Number.isFinite)).toBe(true);
});
