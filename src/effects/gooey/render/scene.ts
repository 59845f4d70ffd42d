import type { RendererHost } from '../../../gl/renderer';
import { Body, type Origin } from './body';
import { drag } from './drag';
import type { Point } from './geometry';
import { menu } from './menu';
import { slider } from './slider';
import type { GooeyFrame, Role } from './types';
import { watchContent, watchPlace } from './watch';

const roleOf = (element: HTMLElement) => element.dataset.gooey;

/** The children that take part, and the groups that hold them. */
function membersOf(parent: Element): HTMLElement[] {
  return [...(parent.children as HTMLCollectionOf<HTMLElement>)].flatMap((child) =>
    roleOf(child) === 'none' ? [] : roleOf(child) === 'group' ? [child, ...membersOf(child)] : child,
  );
}

/** Keeps track of the host's children, and runs the roles that they ask for. */
export class Scene {
  /** Those that are liquid. */
  bodies: Body[] = [];
  groups: Body[] = [];

  #host: RendererHost;
  #members = new Map<HTMLElement, Body>();
  #roles = new Map<Body, { name?: string; pose?: Role; isTouched: boolean; stop: AbortController }>();
  #places: IntersectionObserver[] = [];
  #isStale = true;
  #zoom = 1;
  #half: Point = [0, 0];

  constructor(host: RendererHost) {
    this.#host = host;
    const { signal } = host;
    watchContent(host.element, signal, this.#onChange);
    const onTouch = () => this.#roles.forEach((role) => (role.isTouched = true));
    for (const type of ['pointerdown', 'focusin', 'click'])
      host.element.addEventListener(type, onTouch, { signal, capture: true });
    signal.addEventListener('abort', () => {
      this.guard(false);
      for (const body of this.#members.values()) this.#dismiss(body);
    });
  }

  #onChange = () => {
    this.invalidate();
    this.#host.wake();
  };

  invalidate(): void {
    this.#isStale = true;
  }

  #dismiss(body: Body): void {
    body.release();
    this.#roles.get(body)?.stop.abort();
    this.#roles.delete(body);
    this.#members.delete(body.element);
  }

  #gather(): void {
    const elements = membersOf(this.#host.element);
    for (const [element, body] of this.#members)
      if (!elements.includes(element) || this.#roles.get(body)?.name !== roleOf(element)) this.#dismiss(body);
    const all = elements.map((element) => this.#members.get(element) ?? new Body(element));
    this.#members = new Map(all.map((body) => [body.element, body]));
    this.groups = all.filter(({ element }) => roleOf(element) === 'group');
    this.bodies = all.filter((body) => !this.groups.includes(body));
    for (const body of all) {
      const name = roleOf(body.element);
      if (!name || this.#roles.has(body)) continue;
      const stop = new AbortController();
      this.#roles.set(body, { name, stop, isTouched: false, pose: this.#cast(name, body, stop.signal) });
    }
  }

  #cast(name: string, body: Body, signal: AbortSignal): Role | undefined {
    const parent = body.element.parentElement!;
    const siblings = () =>
      this.bodies.filter((other) => other !== body && other.element.parentElement === parent);
    const space = () => this.#members.get(parent) ?? { home: this.#half, half: this.#half };
    if (name === 'toggle') return menu(body, siblings, signal);
    if (name === 'thumb') return slider(body, siblings);
    if (name === 'drag') return drag(body, space, signal, this.#host.wake);
  }

  /** Asked of the host once, since each asking goes through every animation in the document. */
  #surveyAnimations() {
    const latest = new Map<Element | null, Animation>();
    let isRunning = false;
    for (const animation of this.#host.element.getAnimations({ subtree: true })) {
      const { target, pseudoElement } = animation.effect as KeyframeEffect;
      if (pseudoElement || !this.#members.has(target as HTMLElement)) continue;
      latest.set(target, animation);
      isRunning ||= animation.playState === 'running';
    }
    return { latest, isRunning };
  }

  /** Finds where the page has put each child. True where it may still be moving them. */
  read(frame: GooeyFrame): boolean {
    const { left, top, width } = this.#host.element.getBoundingClientRect();
    const origin: Origin = { left, top, zoom: (this.#zoom = width / frame.width || 1) };
    this.#half = [frame.width / 2, frame.height / 2];
    const before = this.bodies.map(({ home }) => home);
    const hasMoved = () =>
      this.bodies.some(({ home }, at) => home[0] !== before[at]?.[0] || home[1] !== before[at][1]);
    if (!this.#isStale && ![...this.#members.values()].some((body) => body.readPlace(origin)))
      return (this.#isStale = hasMoved());

    this.#gather();
    const all = [...this.#members.values()];
    const { latest, isRunning } = this.#surveyAnimations();
    for (const body of all) body.bare(latest.get(body.element));
    const isReshaped = all.filter((body) => body.readPlace(origin)).length > 0;
    for (const body of all) body.readStyle();
    this.#isStale = isRunning;
    return this.#isStale || isReshaped || hasMoved();
  }

  /** True while a role moves anything. */
  pose(frame: GooeyFrame): boolean {
    let isMoving = false;
    for (const body of this.bodies) body.resetLook();
    for (const [{ element }, { pose, isTouched }] of this.#roles) {
      // Reduced motion holds the frame too, but there a hand must still win over the script.
      const isScripted = 'autoplay' in element.dataset && (frame.isScrubbed || !isTouched);
      if (pose?.(frame, isScripted) || isScripted) isMoving = true;
    }
    return isMoving;
  }

  /** While no frames run, observers stand guard instead. */
  guard(isResting: boolean): void {
    for (const observer of this.#places.splice(0)) observer.disconnect();
    if (!isResting) return;
    this.#places = this.bodies.map(({ element }) =>
      watchPlace(this.#host.element, element, this.#zoom, this.#onChange),
    );
  }
}
