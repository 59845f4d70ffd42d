<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { computed, h, ref, watch, type VNode } from 'vue';
import type { ValuesOf } from '../../../params/spec';
import UiButton from '../../../ui/UiButton.vue';
import type { DemoProps } from '../../demo-props';
import type { MarkupNode } from '../../guide';
import { sampleContent } from '../content';
import type { spec } from '../spec';

const props = defineProps<DemoProps<ValuesOf<typeof spec>>>();

const toVNode = (node: MarkupNode | string): VNode | string =>
  typeof node === 'string'
    ? node
    : h(node.tag, { ...node.attributes, style: node.style }, node.children?.map(toVNode));

// The demo is the exported markup itself: the element does all the moving.
const content = computed(() => sampleContent(props.values, props.host, props.theme));
const Content = () => content.value.map(toVNode);

const isTouched = ref(false);
const take = ref(0);
/** Fresh children play by themselves again. */
function restart() {
  take.value++;
  isTouched.value = false;
}
watch(() => props.values.effect, restart);
</script>

<template>
  <sheen-gooey
    v-bind="attributes"
    :inert="compact"
    @pointerdown="isTouched = true"
    @focusin="isTouched = true"
  >
    <Content :key="take" />
    <Teleport v-if="toolbar && isTouched" :to="toolbar">
      <UiButton :icon="RotateCcw" @click="restart">Replay demo</UiButton>
    </Teleport>
  </sheen-gooey>
</template>
