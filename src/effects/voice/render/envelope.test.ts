import { describe, expect, test } from 'vitest';
import { defaultsOf } from '../../../params/spec';
import { spec } from '../spec';
import { Envelope } from './envelope';
import { BANDS, speechAt } from './speech';

const defaults = defaultsOf(spec);
const flat = (level) => BANDS.map(() => level);

function play(envelope, level, seconds, changes = {}, rate = 100) {
  for (let step = 0; step < Math.round(seconds * rate); step++)
    envelope.step(flat(level), 1 / rate, { ...defaults, ...changes });
  return envelope.levels[0];
}

describe('the envelope', () => {
  const full = play(new Envelope(), 0.5, 10);

  test.each([20, 60, 240])('attack and release take their stated time at %i Hz', (rate) => {
    const envelope = new Envelope();
    expect(play(envelope, 0.5, 0.3, { attack: 0.3 }, rate) / full).toBeCloseTo(0.95, 2);
    play(envelope, 0.5, 10);
    expect(play(envelope, 0, 0.8, { release: 0.8 }, rate) / full).toBeCloseTo(0.05, 2);
  });

  test('an attack of zero is instant', () => {
    expect(play(new Envelope(), 0.5, 0.01, { attack: 0 })).toBeCloseTo(full);
  });

  test('sound under the threshold lifts nothing, and just over it lifts little', () => {
    expect(play(new Envelope(), 0.09, 2, { threshold: 0.1 })).toBe(0);
    expect(play(new Envelope(), 0.105, 2, { threshold: 0.1 })).toBeCloseTo(0.013, 2);
    expect(play(new Envelope(), 0, 2, { threshold: 0 })).toBe(0);
  });

  test('a sheet hangs longer in low gravity, and lands in the end', () => {
    const [light, heavy] = [0.2, 3].map((gravity) => {
      const envelope = new Envelope();
      play(envelope, 0.5, 0.2, { gravity });
      play(envelope, 0, 0.8, { gravity });
      const height = envelope.heights[0];
      play(envelope, 0, 8, { gravity });
      expect(envelope.heights[0]).toBeCloseTo(0);
      return height;
    });
    expect(light).toBeGreaterThan(heavy + 0.3);
  });

  test.each([defaults, { ...defaults, release: 1.5, gravity: 0.2 }])(
    'a replay matches playing through',
    (response) => {
      const [played, replayed] = [new Envelope(), new Envelope()];
      for (let frame = 1; frame <= 1800; frame++) {
        played.step(speechAt(frame / 60), 1 / 60, response);
        if (frame % 45 || frame < 300) continue;
        replayed.replay(speechAt, frame / 60, response);
        for (const band of BANDS) {
          expect(replayed.levels[band]).toBeCloseTo(played.levels[band], 2);
          expect(replayed.heights[band]).toBeCloseTo(played.heights[band], 2);
        }
      }
    },
  );
});

test('the built-in speech has words, and pauses that the default gate shuts out', () => {
  for (const start of [0, 86_400]) {
    const loudness = Array.from({ length: 1200 }, (_, at) => Math.max(...speechAt(start + at / 20)));
    const silent = loudness.filter((level) => level < defaults.threshold).length / loudness.length;
    expect(silent).toBeGreaterThan(0.25);
    expect(silent).toBeLessThan(0.6);
    expect(Math.max(...loudness)).toBeGreaterThan(0.8);
  }
});
