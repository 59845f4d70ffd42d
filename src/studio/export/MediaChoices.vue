<script setup lang="ts">
import { computed } from 'vue';
import { MAX_SIDE } from '../../gl/atlas';
import { snap } from '../../params/coerce';
import { range } from '../../params/spec';
import NumberField from '../controls/NumberField.vue';
import ExportField from './ExportField.vue';
import { useExportStore } from './store';
import { SCALES, type useMediaPlan } from './use-media-plan';
import { VIDEO_FORMAT_IDS, VIDEO_FORMATS } from './video/formats';

const LENGTH = range(0.5, 30, 0.01, 4);
const CONTENTS = [
  { value: 'alone', label: 'Effect alone' },
  { value: 'host', label: 'With component' },
] as const;
const FRAME_RATES = [30, 60].map((value) => ({ value, label: `${value} fps` }));

const { plan } = defineProps<{ kind: 'image' | 'video'; plan: ReturnType<typeof useMediaPlan> }>();
const choices = useExportStore();

const formats = computed(() =>
  VIDEO_FORMAT_IDS.map((value) => {
    const reason = plan.obstacles.value?.[value];
    return { value, label: VIDEO_FORMATS[value].label, disabled: !!reason, reason };
  }),
);
const formatNotes = computed(() =>
  formats.value.flatMap(({ label, reason }) => (reason ? `No ${label}: ${reason}.` : [])),
);
const backgrounds = computed(() => [
  { value: 'none' as const, label: 'Transparent', disabled: plan.mustBeOpaque.value },
  { value: 'backdrop' as const, label: 'Backdrop' },
]);
const scales = computed(() =>
  SCALES.map((value) => ({ value, label: `${value}×`, disabled: !plan.fits(value) })),
);
const scaleNotes = computed(() =>
  scales.value
    .filter(({ disabled }) => disabled)
    .map(({ label }) => `${label} would pass the limit of ${MAX_SIDE} px a side.`),
);
</script>

<template>
  <ExportField
    v-if="kind === 'video'"
    label="Format"
    :model-value="plan.format.value"
    :options="formats"
    :notes="formatNotes"
    @update:model-value="choices.videoFormat = $event"
  />
  <ExportField v-model="choices.content" label="Show" :options="CONTENTS" />
  <ExportField
    label="Background"
    :model-value="plan.background.value"
    :options="backgrounds"
    :notes="plan.mustBeOpaque.value ? ['MP4 has no transparency.'] : []"
    @update:model-value="choices.background = $event"
  />
  <ExportField
    label="Size"
    :model-value="plan.scale.value"
    :options="scales"
    :notes="scaleNotes"
    @update:model-value="choices.scales[kind] = $event"
  />
  <div v-if="kind === 'video'" class="timing">
    <div class="export-field">
      <span aria-hidden="true">Loop length</span>
      <NumberField
        label="Loop length"
        unit="s"
        :param="{ ...LENGTH, step: 0.1 }"
        :value="choices.seconds"
        @change="choices.seconds = snap(LENGTH, $event)"
      />
    </div>
    <ExportField v-model="choices.frameRate" label="Frame rate" :options="FRAME_RATES" />
  </div>
</template>

<style scoped>
.timing {
  display: grid;
  grid-template-columns: 88px 1fr;
  gap: 12px;
}
</style>
