<script setup lang="ts">
import { useId } from 'vue';

defineOptions({ inheritAttrs: false });
/** Other attributes, such as `type` or `placeholder`, go to the input. */
defineProps<{ label: string; hint?: string; error?: string }>();
const model = defineModel<string>({ required: true });
const id = useId();
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <input
      :id
      v-model="model"
      class="ui-input"
      autocomplete="off"
      :aria-invalid="!!error"
      :aria-describedby="error || hint ? `${id}-note` : undefined"
      v-bind="$attrs"
    />
    <p v-if="error" :id="`${id}-note`" class="error" role="alert">{{ error }}</p>
    <p v-else-if="hint" :id="`${id}-note`">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  display: grid;
  gap: 4px;
  min-width: 0;
  font-size: var(--text-sm);
}
label {
  color: var(--ink-soft);
}
p {
  margin: 0;
  color: var(--ink-faint);
}
.error {
  color: var(--danger);
}
</style>
