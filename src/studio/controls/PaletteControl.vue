<script setup lang="ts">
import { ArrowLeft, ArrowRight, Plus, Trash2 } from '@lucide/vue';
import type { ParamGuide } from '../../effects/guide';
import { MAX_COLORS, type ColorsParam } from '../../params/spec';
import UiButton from '../../ui/UiButton.vue';
import UiDraftInput from '../../ui/UiDraftInput.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import { useBrandStore } from '../color/brand-store';
import { commitColors } from '../color/commit-colors';
import ColorWell from '../color/ColorWell.vue';

const props = defineProps<{ param: ColorsParam; guide: ParamGuide; value: readonly string[] }>();
const emit = defineEmits<{ change: [value: readonly string[], gesture?: object] }>();
const brand = useBrandStore();

const commit = (typed: string) => commitColors(typed, MAX_COLORS, (colors) => emit('change', colors));

function add() {
  const unused = brand.colors.find((color) => !props.value.includes(color));
  emit('change', [...props.value, unused ?? props.value.at(-1)!]);
}

function swap(at: number, other: number) {
  emit('change', props.value.with(at, props.value[other]!).with(other, props.value[at]!));
}
</script>

<template>
  <div class="palette">
    <span class="control-label"><slot /></span>
    <div class="wells">
      <ColorWell
        v-for="(color, at) in value"
        :key="at"
        v-slot="{ close }"
        :label="`Colour ${at + 1}`"
        :value="color"
        @change="(next, gesture) => emit('change', value.with(at, next), gesture)"
      >
        <UiIconButton
          :icon="ArrowLeft"
          label="Move earlier"
          :disabled="!at"
          @click="(swap(at, at - 1), close())"
        />
        <UiIconButton
          :icon="ArrowRight"
          label="Move later"
          :disabled="at === value.length - 1"
          @click="(swap(at, at + 1), close())"
        />
        <UiIconButton
          :icon="Trash2"
          label="Remove colour"
          :disabled="value.length < 2"
          @click="(emit('change', value.toSpliced(at, 1)), close())"
        />
      </ColorWell>
      <UiIconButton v-if="value.length < MAX_COLORS" :icon="Plus" label="Add a colour" @click="add" />
      <UiButton
        v-if="brand.colors.length"
        class="brand"
        variant="ghost"
        tip="Use your saved brand colours"
        @click="emit('change', brand.colors.slice(0, MAX_COLORS))"
      >
        Use brand
      </UiButton>
    </div>
    <UiDraftInput :text="value.join(', ')" :commit :aria-label="guide.label" :aria-description="guide.hint" />
  </div>
</template>

<style scoped>
.wells {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin-bottom: 4px;
}
.brand {
  margin-left: auto;
}
.palette {
  padding-bottom: 4px;
}
</style>
