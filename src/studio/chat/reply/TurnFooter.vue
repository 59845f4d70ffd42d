<script setup lang="ts">
import { Check, Copy, Redo2, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import type { Values } from '../../../params/spec';
import UiIconButton from '../../../ui/UiIconButton.vue';
import { useCopy } from '../../../ui/use-copy';
import { useLooksStore } from '../../looks/store';
import type { Turn } from '../transcript/turn';
import { describeReceipt } from '../transcript/wording';

const { turn } = defineProps<{ turn: Turn }>();
const looks = useLooksStore();
const { copy, copied } = useCopy();
const receipt = computed(() => turn.receipt && describeReceipt(turn.receipt));

function restore(look: Values): void {
  looks.restore(turn.effect, look);
  if ('paused' in turn.applied) looks.draftOf(turn.effect).setPaused(!!look.paused);
}
</script>

<template>
  <div v-if="turn.reply || turn.after || receipt" class="footer">
    <UiIconButton
      v-if="turn.reply"
      :icon="copied ? Check : Copy"
      label="Copy reply"
      @click="copy(turn.reply)"
    />
    <template v-if="turn.after">
      <UiIconButton :icon="Undo2" label="Restore the look before this" @click="restore(turn.before)" />
      <UiIconButton :icon="Redo2" label="Restore the look after this" @click="restore(turn.after)" />
    </template>
    <span v-if="receipt">{{ receipt }}</span>
  </div>
</template>

<style scoped>
.footer.footer {
  display: flex;
  align-items: center;
  min-height: var(--control);
  margin: 4px 0 0 -6px;
  color: var(--ink-faint);
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;
}
.ui-button.ghost {
  color: inherit;
}
.ui-button :deep(svg) {
  width: 14px;
}
span {
  margin-left: auto;
  text-align: right;
}
</style>
