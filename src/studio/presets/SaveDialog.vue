<script setup lang="ts">
import { toast } from '../../ui/toast';
import { useLooksStore } from '../looks/store';
import { useStageStore } from '../stage/store';
import NameDialog from './NameDialog.vue';
import { usePresetsStore } from './store';

const emit = defineEmits<{ close: [] }>();
const looks = useLooksStore();
const stage = useStageStore();
const presets = usePresetsStore();

function save(name?: string) {
  emit('close');
  if (!name) return;
  if (presets.add(looks.lookOf(looks.current, stage.theme, name))) toast(`Saved “${name}” to your presets.`);
  else toast(`“${name}” could not be saved, and will last only until you reload.`, { tone: 'error' });
}
</script>

<template>
  <NameDialog
    v-if="presets.isLoaded"
    title="Save as a preset"
    :suggested="presets.freeName(looks.current)"
    @answer="save"
  />
</template>
