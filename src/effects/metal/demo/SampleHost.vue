<script setup lang="ts">
import { ArrowUp, Crown, Mic, Sparkles } from '@lucide/vue';
import { computed } from 'vue';
import type { ValuesOf } from '../../../params/spec';
import { hostStyle } from '../../card';
import type { DemoProps } from '../../demo-props';
import { labelStyle } from '../guide';
import { SAMPLE_LOGO } from '../logo';
import type { spec } from '../spec';

const props = defineProps<DemoProps<ValuesOf<typeof spec>>>();

const variant = computed(() => props.values.variant);
const size = computed(() => ({ width: `${props.host.width}px`, height: `${props.host.height}px` }));
const side = computed(() => Math.min(props.host.width, props.host.height));
const label = computed(() => labelStyle(variant.value, props.host));
const face = computed(() => ({ ...hostStyle(props.host, props.theme), ...label.value }));
</script>

<template>
  <div class="row">
    <span v-if="!compact && variant === 'button'" class="face neighbour" :style="{ ...face, width: 'auto' }">
      <span>Not now</span>
    </span>
    <span
      v-else-if="!compact && variant === 'circle'"
      class="face neighbour field"
      :style="{ ...face, width: '260px' }"
    >
      <span>Ask anything…</span>
      <Mic size="1.1em" />
    </span>
    <sheen-metal v-bind="attributes">
      <div v-if="variant === 'text'" class="words" :style="label">{{ host.text }}</div>
      <img
        v-else-if="variant === 'logo' && picture"
        class="logo"
        :src="picture"
        :alt="host.text"
        :style="size"
      />
      <svg
        v-else-if="variant === 'logo'"
        class="logo"
        viewBox="0 0 100 100"
        role="img"
        :aria-label="host.text"
        :width="side"
        :height="side"
      >
        <path :d="SAMPLE_LOGO" fill="currentColor" fill-rule="evenodd" />
      </svg>
      <div v-else class="face" :style="face">
        <ArrowUp v-if="host.text === '↑'" size="1.3em" />
        <template v-else>
          <component :is="variant === 'badge' ? Crown : Sparkles" v-if="variant !== 'circle'" size="1em" />
          {{ host.text }}
        </template>
      </div>
    </sheen-metal>
  </div>
</template>

<style scoped>
.row {
  display: flex;
  gap: 10px;
  align-items: center;
}
.face {
  display: flex;
  gap: 0.45em;
  align-items: center;
  justify-content: center;
  overflow: hidden;
  white-space: nowrap;
}
.neighbour {
  padding-inline: 1.4em;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 7%, transparent);
}
.neighbour > * {
  opacity: 0.66;
}
.field {
  justify-content: space-between;
}
.words {
  white-space: nowrap;
}
.logo {
  display: block;
  object-fit: contain;
}
</style>
