import type { Frame } from '../../../gl/frame';
import type { ValuesOf } from '../../../params/spec';
import type { spec } from '../spec';

export type GooeyFrame = Frame<ValuesOf<typeof spec>>;

/** Poses a role's children for one frame, by its script or as the user left them. True while they move. */
export type Role = (frame: GooeyFrame, isScripted: boolean) => boolean | void;
