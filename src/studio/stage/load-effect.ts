import type { Component } from 'vue';
import type { EffectId } from '../../effects/registry';
import { defineElement } from '../../embed/element';
import type { EffectRenderer } from '../../gl/renderer';

const renderers = import.meta.glob<EffectRenderer>('../../effects/*/render.ts', { import: 'default' });
const sampleHosts = import.meta.glob<Component>('../../effects/*/demo/SampleHost.vue', { import: 'default' });

/** Defines the effect's element, and gives the component that shows it on its sample host. */
export async function loadEffect(id: EffectId): Promise<Component> {
  const [renderer, sampleHost] = await Promise.all([
    renderers[`../../effects/${id}/render.ts`]!(),
    sampleHosts[`../../effects/${id}/demo/SampleHost.vue`]!(),
  ]);
  defineElement(id, renderer);
  return sampleHost;
}
