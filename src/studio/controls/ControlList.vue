<script setup lang="ts">
import { computed } from 'vue';
import { effects } from '../../effects/registry';
import { isLive } from '../../params/conditions';
import { commonParams } from '../../params/spec';
import { useLooksStore } from '../looks/store';
import PictureField from '../pictures/PictureField.vue';
import { useShellStore } from '../shell/store';
import ControlRow from './ControlRow.vue';

const looks = useLooksStore();
const shell = useShellStore();
const id = looks.current;
const { spec, guide } = effects[id];

// Pause is on the stage, and the core has its own editor.
const tunable = Object.keys(guide.params).filter((name) => !(name in commonParams));
/** As text, so that a drag which shows and hides nothing leaves the list alone. */
const live = computed(() => tunable.filter((name) => isLive(spec, looks.values[id], name)).join());

const groups = computed(() => {
  const byHeading = new Map<string, string[]>();
  for (const name of live.value.split(',')) {
    const { group } = guide.params[name]!;
    byHeading.set(group, [...(byHeading.get(group) ?? []), name]);
  }
  return byHeading;
});
const pictureLabel = computed(() => guide.picture?.(looks.values[id]));
</script>

<template>
  <div @pointerleave="$event.pointerType === 'mouse' && (shell.hinted = undefined)">
    <div
      v-for="([heading, names], at) in groups"
      :key="heading"
      class="group"
      role="group"
      :aria-label="heading"
    >
      <h2>{{ heading }}</h2>
      <ControlRow v-for="name in names" :key="name" :name />
      <div v-if="!at && pictureLabel" class="control">
        <div class="control-inline">
          <span class="control-label">{{ pictureLabel }}</span>
          <PictureField :name="id" :label="pictureLabel" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.group {
  padding: 8px 0 12px;
}
.group + .group {
  border-top: 1px solid var(--line);
}
h2 {
  margin: 0;
  padding: 0 var(--control);
  font-size: var(--text-sm);
  font-weight: 600;
  line-height: 28px;
}
</style>
