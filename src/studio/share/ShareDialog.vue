<script setup lang="ts">
import { Check, Copy, FileDown } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { linkTo } from '../../snippets/link';
import UiButton from '../../ui/UiButton.vue';
import UiDialog from '../../ui/UiDialog.vue';
import { useCopy } from '../../ui/use-copy';
import { useCompareStore } from '../compare/store';
import { useLooksStore } from '../looks/store';
import { downloadLooks } from '../presets/download-looks';
import { BOTH_THEMES } from '../shell/route';
import { useStageStore } from '../stage/store';

const looks = useLooksStore();
const stage = useStageStore();
const look = computed(() => looks.lookOf(looks.current, stage.theme));
const view = useCompareStore().mode === 'themes' ? BOTH_THEMES : '';
const link = computedAsync(async () => (await linkTo(look.value, location.href)) + view, '');
const { copy, copied } = useCopy();
const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
</script>

<template>
  <UiDialog
    title="Share this look"
    description="The link holds every value, your component and the theme. Nothing is uploaded."
  >
    <div class="link">
      <UiButton variant="primary" :icon="copied ? Check : Copy" aria-live="polite" @click="copy(link)">
        {{ copied ? 'Copied' : 'Copy link' }}
      </UiButton>
      <input
        class="ui-input"
        readonly
        aria-label="Link"
        :value="link"
        @focus="($event.target as HTMLInputElement).select()"
      />
    </div>
    <p v-if="view">It opens with dark beside light, as you see it now.</p>
    <p v-if="stage.picture || stage.backdropPicture">
      Your pictures stay on this device, so send them separately.
    </p>
    <p v-if="isLocal">
      This Studio runs on your own computer, so the link opens only for someone who runs it too. A file opens
      in any Studio.
    </p>
    <template #actions>
      <UiButton :icon="FileDown" @click="downloadLooks([look])">Download as a file</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.link {
  display: grid;
  grid-template-columns: 1fr 104px;
  gap: 8px;
}
input {
  order: -1;
  color: var(--ink-soft);
  text-overflow: ellipsis;
}
p {
  margin: 12px 0 0;
  color: var(--ink-faint);
  font-size: var(--text-sm);
}
</style>
