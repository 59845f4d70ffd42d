/**
 * What an element offers beside its parameters. An effect that has any describes it in an `api.ts`
 * of its own, from which the build writes the wrappers' types and the reference.
 */
export interface ElementApi {
  /** The renderer's `inputs`, each with its TypeScript type. */
  inputs?: Readonly<Record<string, { type: string; hint: string }>>;
  /** Named as in a React prop, less the `on`. The DOM event is the same in lower case. */
  events?: Readonly<Record<string, { type: string; hint: string }>>;
}
