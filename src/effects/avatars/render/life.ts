import type { Frame } from '../../../gl/frame';
import { mix, smoothstep, TAU } from '../../../params/math';
import type { ValuesOf } from '../../../params/spec';
import { chance } from '../identity';
import type { spec } from '../spec';
import { jumpAt, jumpLength } from './jump';

export type Bot = ValuesOf<typeof spec>;

/** As a share of the time between jumps. */
const FIRST_JUMP = 0.2375;
/** The pointer is watched within this many px, plus twice the bot's size. */
const ATTENTION = 320;
const FAR_AWAY = [1e5, 0];

/** 1 while shut. There is one blink somewhere in every few seconds, and now and then a second. */
function blink(time: number): number {
  const turn = Math.floor(time / 3.6);
  const since = time - turn * 3.6 - 0.9 - chance(turn + 7) * 2;
  const once = (at: number) => smoothstep(0, 0.06, at) * smoothstep(0.2, 0.08, at);
  return once(since) + (chance(turn + 99) < 0.25 ? once(since - 0.26) : 0);
}

/** Where an idle bot looks, -1 to 1. It darts there in `dart` seconds, and often back to the viewer. */
function glance(time: number, axis: number, dart: number): number {
  const turn = Math.floor(time / 2.2);
  const target = (n: number) => (chance(n * 3 + 4) < 0.35 ? 0 : chance(n * 3 + axis + 5) * 2 - 1);
  const share = smoothstep(0, dart, time - turn * 2.2 - chance(turn + 31) * 1.2);
  return mix(target(turn), target(turn + 1), share);
}

/** One bot's motion. With a held time it depends on that time alone. */
export class Life {
  #jumpAge = Infinity;
  #lastDue = 0;
  #lastTime = NaN;
  #isPoked = false;

  poke(): void {
    this.#isPoked = true;
  }

  #jump(frame: Frame<Bot>, speed: number, lead: number) {
    const { jumpEvery, state } = frame.values;
    const airTime = frame.eased('jumpTime') / 100;
    const length = jumpLength(airTime);
    const period = Math.max(jumpEvery, length);
    const due = (frame.phase('jump', speed / period) + 1 + lead - FIRST_JUMP) % 1;
    const isEager = jumpEvery > 0 && state !== 'sleeping';
    const hasSkipped = frame.held || !(Math.abs(frame.time - frame.dt - this.#lastTime) < 1e-6);
    if (hasSkipped) this.#jumpAge = isEager ? due * period : Infinity;
    else {
      // A jump that has begun is always finished, whatever changes meanwhile.
      this.#jumpAge += frame.dt * speed;
      const isWanted = this.#isPoked || (isEager && due < this.#lastDue - 0.5);
      if (isWanted && this.#jumpAge > length - 0.3) this.#jumpAge = 0;
    }
    this.#isPoked = false;
    this.#lastDue = due;
    this.#lastTime = frame.time;
    return jumpAt(Math.min(this.#jumpAge, length), airTime);
  }

  /** The uniforms that move. `lead` puts one bot out of step with another. */
  pose(frame: Frame<Bot>, lead: number, pointer = FAR_AWAY) {
    const { values, width } = frame;
    const speed = frame.eased('speed') / 100;
    const time = frame.phase('life', speed, 3600) + lead;
    const wave = (seconds: number) => Math.sin((time * TAU) / seconds);
    const [working, asleep] = frame.easeAll(
      'state',
      [+(values.state === 'working'), +(values.state === 'sleeping')],
      0.22,
    ) as [number, number];
    const jump = this.#jump(frame, speed, lead);
    const [idle, awake] = [1 - working - asleep, 1 - asleep];

    const distance = Math.hypot(...pointer);
    const isNear = distance < ATTENTION + width * 2;
    const towards = pointer.map((at) => (isNear ? (at * 1.25) / (distance + width * 0.6) : 0));
    const [watchX, watchY, watching] = frame.easeAll('watch', [...towards, +isNear], 0.11) as [
      number,
      number,
      number,
    ];
    // A working bot reads: slowly along a line, and quickly back.
    const line = (time / 1.5) % 1;
    const reading = (smoothstep(0, 0.8, line) - smoothstep(0.8, 1, line)) * 1.1 - 0.55;
    const own = 1 - watching;
    const lookX = (dart: number) => (glance(time, 0, dart) * idle + reading * working) * own + watchX * awake;
    const lookY = (glance(time, 1, 0.2) * 0.6 * idle + 0.45 * working) * own + watchY * awake + asleep * 0.7;

    const amount = (key: keyof Bot) => frame.eased(key) / 100;
    const breath = wave(3) * 0.012 * idle + wave(0.5) * 0.018 * working + (wave(4) * 0.03 - 0.05) * asleep;
    const tall =
      1 + breath + jump.stretch * 0.2 * amount('jumpStretch') - jump.squash * 0.19 * amount('jumpSquash');
    const turn = lookX(0.6) * amount('turn');
    const lean = (jump.lean * frame.eased('jumpLean') * TAU) / 360 + turn * 0.04 + asleep * 0.07;
    const joy = jump.joy * awake;
    const shut = Math.max(asleep, joy, blink(time));
    return {
      uStance: [tall ** -0.7, tall, lean, jump.rise * frame.eased('jumpHeight')],
      uYaw: turn * 0.36 + ((jump.spin * +values.jumpSpin) % 1) * TAU,
      // The eyes lead, and the body follows.
      uGaze: [lookX(0.16) * 4, lookY * 6 - jump.rise * 3, shut, joy - asleep],
      uMood: [working, asleep, joy, (time / 12) % 1],
      whirl: frame.eased('whirl') * Math.max(smoothstep(0, 0.6, jump.rise), working),
    };
  }
}
