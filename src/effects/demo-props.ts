import type { Host, Theme } from '../params/host';
import type { Values } from '../params/spec';

/** What the Studio hands to an effect's `demo/SampleHost.vue`. */
export interface DemoProps<V = Values> {
  /** Bind these on the effect's element: `<sheen-beam v-bind="attributes">`. */
  attributes: Readonly<Record<string, string | undefined>>;
  values: V;
  theme: Theme;
  host: Host;
  /** When set, the whole demo holds the frame at this many seconds. */
  time?: number;
  /** An object URL of the picture that the user gave this effect. */
  picture?: string;
  /** A thumbnail or a variation: leave out small print and interaction. */
  compact?: boolean;
  /** Where a demo may teleport buttons of its own, such as a microphone switch. */
  toolbar?: HTMLElement;
}
