import { clamp, smooth } from '../../../params/math';
import type { Body } from './body';
import { minus, plus, type Point } from './geometry';
import type { Role } from './types';

/** Seconds that the script waits: before opening, while open, and after closing. */
const WAITS = [0.15, 1.2, 0.25] as const;
const CLOSING = 250 / 550;

const EASINGS = {
  // Slow while the neck draws out, then a swing past the mark that is faded so as to land on time.
  Bouncy: (t: number) => 1 - Math.exp(-3.6 * t ** 1.6) * Math.cos(6.2 * t ** 1.6) * (1 - t ** 3),
  Smooth: (t: number) => smooth(1 - (1 - t) ** 1.4),
  Snappy: (t: number) => 1 - (1 - t) ** 5,
};

/** Folds the toggle's siblings into it, and lets them out to where the page has laid them. */
export function menu(toggle: Body, siblings: () => Body[], signal: AbortSignal): Role {
  const button = toggle.element;
  const isExpanded = () => button.ariaExpanded === 'true';
  const expand = (state: boolean) => button.ariaExpanded === `${state}` || (button.ariaExpanded = `${state}`);
  let isOpen = isExpanded();
  let since = Infinity;
  /** How far out the toggle and each item are, and were when the direction last changed. */
  let amounts: number[] = [];
  let starts: number[] = [];

  // Read before the page's own handlers run, so that one which flips the attribute too does not undo it.
  let wasExpanded = false;
  const listen = button.parentElement!.addEventListener.bind(button.parentElement);
  listen('click', () => (wasExpanded = isExpanded()), { signal, capture: true });
  const close = () => {
    if (siblings().some(({ element }) => element.matches(':focus-within'))) button.focus();
    expand(false);
  };
  listen(
    'click',
    (event: Event) => {
      const isIn = ({ element }: Body) => event.composedPath().includes(element);
      if (event.defaultPrevented) return;
      if (isIn(toggle)) expand(!wasExpanded);
      else if (siblings().some(isIn)) close();
    },
    { signal },
  );
  listen('keydown', (event: Event) => (event as KeyboardEvent).key === 'Escape' && close(), { signal });

  return (frame, isScripted) => {
    const { values } = frame;
    const items = siblings().filter(({ presence }) => presence);
    const [duration, stagger] = [values.morphDuration / 1000, values.morphStagger / 1000];
    const opening = duration + stagger * (items.length - 1);

    if (isScripted) {
      const closesAt = WAITS[0] + opening + WAITS[1];
      const period = Math.ceil((closesAt + opening * CLOSING + WAITS[2]) * 5) / 5;
      const time = frame.phase('menu', 1 / period) * period;
      isOpen = time >= WAITS[0] && time < closesAt;
      since = time < WAITS[0] ? Infinity : time - (isOpen ? WAITS[0] : closesAt);
      starts = [];
      expand(isOpen);
    } else if (isOpen !== isExpanded()) {
      isOpen = !isOpen;
      since = frame.isPlaying ? frame.dt : Infinity;
      starts = amounts;
    } else since += frame.held ? Infinity : frame.dt;

    const elapsed = since / (isOpen ? 1 : CLOSING);
    const ease = isOpen ? EASINGS[values.morphEasing] : smooth;
    amounts = [toggle, ...items].map((_, at) => {
      const place = at && (isOpen ? at - 1 : items.length - at);
      const start = starts[at] ?? +!isOpen;
      return start + (+isOpen - start) * ease(clamp((elapsed - place * stagger) / duration));
    });

    // The toggle recoils from its items as they leave, and again as they land.
    const ways = items.map((item) => minus(item.home, toggle.home));
    const outward = ways.reduce<Point>((sum, way) => plus(sum, way), [0, 0]);
    const beat = clamp(isOpen ? elapsed / duration / 0.7 : (elapsed - duration * 0.5) / opening);
    const recoil = values.morphAnticipation * 6.75 * beat * (1 - beat) ** 2;
    toggle.shift = plus([0, 0], outward, -recoil / (Math.hypot(...outward) || 1));
    toggle.turn = (amounts[0]! * (Number(button.dataset.turn) || 0) * Math.PI) / 180;

    const spread = frame.eased('morphSpread');
    items.forEach((item, at) => {
      const amount = amounts[at + 1]!;
      const inside = 1 - clamp(amount);
      const tucked = Math.min(1, (0.7 * Math.min(...toggle.half)) / Math.max(...item.half));
      item.shift = plus(plus([0, 0], ways[at]!, amount * spread - 1), toggle.shift, inside);
      item.size = 1 + (tucked - 1) * inside ** 1.5;
      item.opacity = smooth(clamp(amount * 2.5 - 1.3));
      item.extraStyle = isOpen || amount > 0.5 ? undefined : { visibility: 'hidden' };
    });
    return elapsed < opening + duration / 2;
  };
}
