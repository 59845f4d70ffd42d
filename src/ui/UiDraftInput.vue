<script setup lang="ts">
// A field that is read on Enter or on leaving it. Text that is refused leaves the value as it was, and says so.
import { shallowRef, useId, watch } from 'vue';

defineOptions({ inheritAttrs: false });
const props = defineProps<{
  text: string;
  /** Takes the typed text, or gives the reason why not. */
  commit: (typed: string) => string | undefined | Promise<string | undefined>;
  suffix?: string;
}>();

const id = useId();
const typed = shallowRef<string>();
const problem = shallowRef<string>();
watch(
  () => props.text,
  () => (problem.value = undefined),
);

function type(event: Event) {
  typed.value = (event.target as HTMLInputElement).value;
  problem.value = undefined;
}

async function finish(event: Event) {
  const text = typed.value;
  if (text === undefined || (event as KeyboardEvent).isComposing) return;
  const outcome = await props.commit(text);
  if (typed.value === text) typed.value = undefined;
  problem.value = outcome;
  setTimeout(() => problem.value === outcome && (problem.value = undefined), 6000);
}

/** A number field takes an arrow key as a step from what is typed. In others it moves the caret. */
function forgetIfStepped(event: Event) {
  if (event.defaultPrevented) typed.value = undefined;
}

function abandon(event: KeyboardEvent) {
  if (event.isComposing) return;
  if (typed.value !== undefined || problem.value) event.stopPropagation();
  typed.value = problem.value = undefined;
}
</script>

<template>
  <span class="draft-input">
    <input
      v-bind="$attrs"
      class="ui-input"
      :class="{ suffixed: suffix }"
      :value="typed ?? text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      :aria-invalid="!!problem"
      :aria-errormessage="problem && id"
      :data-settled="typed === undefined || undefined"
      @input="type"
      @focus="($event.target as HTMLInputElement).select()"
      @blur="finish"
      @keydown.enter="finish"
      @keydown.esc="abandon"
      @keydown.up.down="forgetIfStepped"
    />
    <span v-if="suffix" class="suffix" aria-hidden="true">{{ suffix }}</span>
    <span v-if="problem" :id class="problem" role="alert">{{ problem }}</span>
  </span>
</template>

<style scoped>
.draft-input {
  position: relative;
  display: block;
  min-width: 0;
}
[role='spinbutton'] {
  font-variant-numeric: tabular-nums;
}
.suffixed {
  padding-right: 22px;
}
.suffix {
  position: absolute;
  right: 6px;
  color: var(--ink-faint);
  font-size: var(--text-xs);
  line-height: var(--control);
  pointer-events: none;
}
.problem {
  position: absolute;
  top: calc(100% + 4px);
  right: var(--problem-right, 0);
  z-index: 3;
  width: max-content;
  max-width: 216px;
  padding: 4px 8px;
  border-radius: var(--radius-sm);
  background: var(--raised);
  box-shadow: var(--shadow);
  color: var(--danger);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
  pointer-events: none;
}
</style>
