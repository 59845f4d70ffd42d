<script setup lang="ts">
import { Lock } from '@lucide/vue';
import { computed } from 'vue';
import { describeValue, labelOf, unitSuffix } from '../../../effects/describe';
import { effects } from '../../../effects/registry';
import type { Value } from '../../../params/spec';
import type { Turn } from '../transcript/turn';
import { changesOf } from '../transcript/wording';

const { turn } = defineProps<{ turn: Turn }>();
const effect = effects[turn.effect];

function side(key: string, value: Value) {
  const isColor = /^colors?$/.test(effect.spec[key]?.kind ?? '') && value !== '';
  const swatches = isColor ? ([value].flat() as string[]) : [];
  return { text: describeValue(effect, key, value), swatches };
}

const rows = computed(() =>
  changesOf(turn).map(({ key, from, to }) => ({
    key,
    label: labelOf(effect, key),
    sides: [side(key, from), side(key, to)],
    unit: unitSuffix(effect, key),
  })),
);
</script>

<template>
  <ul v-if="rows.length || turn.kept" class="changes" aria-label="Changes">
    <li v-for="{ key, label, sides, unit } in rows" :key>
      <span class="label">{{ `${label} ` }}</span>
      <span class="values">
        <span v-for="({ text, swatches }, isNew) in sides" :key="isNew" :class="{ new: isNew }">
          <span v-if="isNew" class="arrow"> → </span>
          <i
            v-for="(color, index) in swatches"
            :key="index"
            :style="{ background: color }"
            :data-tip="color"
          />
          <span :class="{ 'ui-hidden': swatches.length }">{{ isNew ? text + unit : text }}</span>
        </span>
      </span>
    </li>
    <li v-for="key in turn.kept" :key="`kept ${key}`">
      <span class="label">{{ `${labelOf(effect, key)} ` }}</span>
      <span class="values"><Lock :size="11" aria-hidden="true" /> kept as you set it</span>
    </li>
  </ul>
</template>

<style scoped>
.changes {
  margin-bottom: 0;
  padding: 6px 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius-md);
  font-size: var(--text-sm);
  line-height: 20px;
  list-style: none;
}
li {
  position: relative;
  padding: 2px 0;
  overflow: hidden;
}
.label {
  color: var(--ink-soft);
}
.values {
  float: right;
  color: var(--ink-faint);
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
.new {
  color: var(--ink);
}
.arrow {
  color: var(--ink-faint);
}
i {
  display: inline-block;
  width: 12px;
  height: 12px;
  margin: 0 1px;
  border-radius: 50%;
  box-shadow: inset 0 0 0 1px var(--line-strong);
  vertical-align: -2px;
}
svg {
  vertical-align: -1px;
}
</style>
