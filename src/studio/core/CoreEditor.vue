<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef, watch } from 'vue';
import { effects } from '../../effects/registry';
import { CORE_RULES } from '../../params/core-check';
import UiButton from '../../ui/UiButton.vue';
import type { Draft } from '../looks/draft';
import { nextTask } from '../tasks';
import { createEditor } from './code-mirror';
import { useCoreEditing } from './use-core-editing';

const { draft } = defineProps<{ draft: Draft }>();
const emit = defineEmits<{ ready: [] }>();
const { source, errors, isStock, isShown, type, restoreStock } = useCoreEditing(draft);

const host = useTemplateRef('host');
let editor: ReturnType<typeof createEditor> | undefined;
/** The last trial's errors stay up during typing, so that the list does not flicker. */
const listed = shallowRef(errors.value ?? []);

onMounted(async () => {
  await nextTask();
  if (!host.value) return;
  editor = createEditor(host.value, source.value, type);
  editor.setErrors(listed.value);
  emit('ready');
});
onUnmounted(() => editor?.destroy());
watch([source, errors], ([text, found]) => {
  editor?.setText(text);
  if (found) editor?.setErrors((listed.value = found));
});

const status = computed(() => {
  if (!errors.value) return 'Checking…';
  return isShown.value ? 'Live in the preview' : 'Showing the last good one';
});
/** Odd pieces are code. */
const contract = [effects[draft.id].guide.coreContract, CORE_RULES].map((text) => text.split('`'));
</script>

<template>
  <div class="core-editor">
    <!-- From outside its shadow root the editor does not look like a field, so the Studio's keys would fire. -->
    <div ref="host" class="code" @keydown.stop @paste.stop />
    <ul v-if="listed.length" class="errors" aria-label="Errors in the core">
      <li v-for="({ line, message }, index) in listed" :key="index">
        <button v-if="line" type="button" @click="editor?.goToLine(line)">Line {{ line }}</button>
        {{ message }}
      </li>
    </ul>
    <div class="foot">
      <span role="status">{{ status }}</span>
      <UiButton variant="ghost" :icon="RotateCcw" :disabled="isStock" @click="restoreStock"
        >Restore stock</UiButton
      >
    </div>
    <details>
      <summary>What a core can use</summary>
      <p v-for="(pieces, paragraph) in contract" :key="paragraph">
        <component :is="index % 2 ? 'code' : 'span'" v-for="(piece, index) in pieces" :key="index">{{
          piece
        }}</component>
      </p>
    </details>
  </div>
</template>

<style scoped>
.core-editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  color: var(--ink-faint);
  font-size: var(--text-sm);
}
.code {
  border-radius: var(--radius-sm);
  background: var(--fill);
  color: var(--ink);
}
.code:focus-within {
  outline: 2px solid var(--focus);
  outline-offset: -1px;
}
.errors {
  display: grid;
  gap: 4px;
  margin: 0;
  padding: 0;
  color: var(--ink-soft);
  list-style: none;
  overflow-wrap: anywhere;
}
.errors li:not(:has(button)),
.errors button {
  color: var(--danger);
}
.errors button {
  padding: 0 4px 0 0;
  border: 0;
  background: none;
  font: inherit;
  font-weight: 500;
  cursor: pointer;
}
.errors button:hover {
  text-decoration: underline;
}
.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
summary {
  width: fit-content;
  cursor: pointer;
}
summary:hover {
  color: var(--ink);
}
p {
  margin: 8px 0 0;
  color: var(--ink-soft);
  line-height: 18px;
}
code {
  color: var(--ink);
  font-family: var(--font-mono);
  font-size: var(--text-xs);
  font-variant-ligatures: none;
}
</style>
