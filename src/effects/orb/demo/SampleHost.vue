<script setup lang="ts">
import { computed } from 'vue';
import type { ValuesOf } from '../../../params/spec';
import { hostStyle } from '../../card';
import type { DemoProps } from '../../demo-props';
import type { spec } from '../spec';

const props = defineProps<DemoProps<ValuesOf<typeof spec>>>();

const LARGE = 280;
/** From this size the status line shows enough detail by itself. */
const LARGE_ENOUGH = 160;
const DETAILS = {
  working: 'Running 3 tools',
  searching: 'Reading 14 sources',
  solving: 'Checking each step',
  listening: 'Go ahead, take your time',
  connecting: 'Linking your calendar',
  weaving: 'Merging 3 drafts',
  composing: 'Writing the summary',
  breathing: 'Ready when you are',
  shaping: 'Laying out the page',
};

const sized = (size: number) => ({ ...props.attributes, '^size': size });
// A fill of the user's own may be light on a dark stage, so there the ink follows the card's text.
const onCard = computed(() => ({ ...props.attributes, ...(props.host.fill && { '^theme': 'auto' }) }));
</script>

<template>
  <sheen-orb v-if="compact" v-bind="sized(72)" />
  <div v-else class="sample">
    <sheen-orb v-if="values.size < LARGE_ENOUGH" v-bind="sized(LARGE)" />
    <div class="status" :style="hostStyle(host, theme)">
      <sheen-orb v-bind="onCard" />
      <div class="words" :class="{ inline: values.size < 36 }">
        <span class="title">{{ host.text }}</span>
        <span class="detail">{{ DETAILS[values.state] }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.sample {
  display: grid;
  gap: 24px;
  justify-items: center;
}
.status {
  display: flex;
  gap: 12px;
  align-items: center;
  min-height: min-content;
  padding-inline: 14px;
  box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 8%, transparent);
}
.words {
  display: flex;
  flex-direction: column;
  min-width: 0;
  white-space: nowrap;
}
.inline {
  flex-direction: row;
  gap: 8px;
  align-items: baseline;
}
.title,
.detail {
  overflow: hidden;
  text-overflow: ellipsis;
}
.title {
  flex: none;
  max-width: 100%;
  font-size: 15px;
  font-weight: 500;
}
.detail {
  font-size: 13px;
  opacity: 0.66;
}
</style>
