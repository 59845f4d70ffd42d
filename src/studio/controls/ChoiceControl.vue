<script setup lang="ts">
import { Pipette } from '@lucide/vue';
import { computed, useId } from 'vue';
import type { ParamGuide } from '../../effects/guide';
import type { ChoiceParam } from '../../params/spec';
import UiSegmented from '../../ui/UiSegmented.vue';

const props = defineProps<{ param: ChoiceParam; guide: ParamGuide; value: string }>();
const emit = defineEmits<{ change: [value: string] }>();
const name = useId();

const options = computed(() =>
  props.param.options.map((value) => ({ value, label: props.guide.options?.[value] ?? value })),
);
const letters = computed(() => options.value.reduce((sum, { label }) => sum + label.length + 3, 0));
const isInline = computed(() => letters.value <= 24 && !props.guide.swatches);
/** One row where they fit, and otherwise rows that are each filled. */
const segmentFlex = computed(() =>
  letters.value <= 42 ? 'auto' : options.value.length === 4 ? '1 0 50%' : '1 0 33.33%',
);

const gradient = (colors: readonly string[]) =>
  `linear-gradient(135deg, ${[...colors, colors.at(-1)].join()})`;
</script>

<template>
  <div :class="isInline ? 'control-inline' : undefined">
    <span class="control-label">
      <slot />
      <span v-if="guide.swatches" class="chosen">{{ guide.options?.[value] }}</span>
    </span>
    <div v-if="guide.swatches" class="swatches" role="radiogroup" :aria-label="guide.label">
      <label
        v-for="option in options"
        :key="option.value"
        :style="{ backgroundImage: guide.swatches[option.value] && gradient(guide.swatches[option.value]!) }"
        :data-tip="option.label"
      >
        <template v-if="!guide.swatches[option.value]">
          <Pipette v-if="option.value === 'custom'" :size="13" aria-hidden="true" />
          <span v-else aria-hidden="true">{{ option.label[0] }}</span>
        </template>
        <input
          class="ui-cover"
          type="radio"
          :name
          :aria-label="option.label"
          :checked="option.value === value"
          @change="emit('change', option.value)"
        />
      </label>
    </div>
    <UiSegmented
      v-else
      :model-value="value"
      :label="guide.label"
      :options
      :style="{ '--segment-flex': segmentFlex }"
      @update:model-value="emit('change', $event)"
    />
  </div>
</template>

<style scoped>
.chosen {
  margin-left: auto;
  color: var(--ink);
}
.swatches {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  padding: 3px 0 7px 3px;
}
label {
  position: relative;
  display: grid;
  place-items: center;
  width: calc(var(--control) - 7px);
  height: calc(var(--control) - 7px);
  border-radius: 50%;
  background-color: var(--fill-hover);
  box-shadow: inset 0 0 0 1px var(--line-strong);
  color: var(--ink-soft);
  font-size: var(--text-xs);
}
label .ui-cover {
  inset: -4px;
  width: calc(100% + 8px);
  height: calc(100% + 8px);
}
label:has(:checked) {
  outline: 1.5px solid var(--ink);
  outline-offset: 2px;
}
label:has(:focus-visible) {
  outline: 2px solid var(--focus);
}
</style>
