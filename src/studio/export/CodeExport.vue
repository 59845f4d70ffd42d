<script setup lang="ts">
import { Bot, Download, FileDown } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import { effects, type EffectId } from '../../effects/registry';
import type { Theme } from '../../params/host';
import type { Look } from '../../params/look';
import { codeFor } from '../../snippets/code';
import { exampleOf } from '../../snippets/example';
import { INSTALL_STEPS, moduleFileName } from '../../snippets/install';
import { promptFor } from '../../snippets/prompt';
import { download } from '../../ui/download';
import UiButton from '../../ui/UiButton.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import { useStageStore } from '../stage/store';
import CodeListing from './CodeListing.vue';
import CopyButton from './CopyButton.vue';
import { fetchEmbed } from './embed-module';
import { fileSize } from './file-size';
import { pageFile } from './page-file';
import { useExportStore } from './store';
import './panel.css';

const FORMATS = [
  { value: 'html', label: 'HTML' },
  { value: 'vue', label: 'Vue' },
  { value: 'react', label: 'React' },
] as const;

const { look, theme } = defineProps<{ look: Look<EffectId>; theme: Theme | 'auto'; actions: HTMLElement }>();
const choices = useExportStore();
const stage = useStageStore();
const error = shallowRef('');

const code = computed(() => codeFor(look, choices.codeFormat, { theme }));
const prompt = computed(() => promptFor(look, choices.codeFormat, { theme }));
const hasContent = computed(() => exampleOf(look).children.length > 0);
const ownPicture = computed(() => stage.picture && effects[look.effect].guide.picture?.(look.values));
const embed = computedAsync(() => fetchEmbed(look.effect), undefined, {
  onError: (cause) => (error.value = (cause as Error).message),
});

async function save(name: string, make: () => Promise<Blob>): Promise<void> {
  error.value = '';
  await make().then(
    (file) => download(file, name),
    (cause: Error) => (error.value = cause.message),
  );
}

const saveModule = () =>
  save(
    moduleFileName(look.effect),
    async () => new Blob([(await fetchEmbed(look.effect)).source], { type: 'text/javascript' }),
  );

function savePage() {
  const backdrop = look.theme === stage.theme ? stage.backdropColor : '';
  return save(`sheen-${look.effect}.html`, () => pageFile(look, { theme, backdrop, picture: stage.picture }));
}
</script>

<template>
  <div class="export-panel">
    <div class="export-side">
      <UiSegmented v-model="choices.codeFormat" label="Language" :options="FORMATS" />
      <ol>
        <template v-if="choices.codeFormat === 'html'">
          <li>
            Put this module beside your page. It needs nothing else.
            <UiButton :icon="Download" @click="saveModule">{{ moduleFileName(look.effect) }}</UiButton>
          </li>
          <li>Paste the code, and serve the page as usual.</li>
        </template>
        <template v-else>
          <li v-for="{ where, command } in INSTALL_STEPS" :key="command">
            {{ where }}:
            <code>{{ command }}</code>
          </li>
          <li>Paste the code into a new component.</li>
        </template>
        <li v-if="hasContent">Put your own content inside it, in place of the sample.</li>
      </ol>
      <p v-if="ownPicture">Your {{ ownPicture.toLowerCase() }} is in the HTML file, but not in the code.</p>
      <p v-if="error" role="alert">{{ error }}</p>
    </div>
    <CodeListing
      class="listing"
      label="Code"
      :code
      :language="choices.codeFormat === 'react' ? 'jsx' : 'html'"
    />
    <Teleport :to="actions">
      <span v-if="embed" class="export-status">
        The module is {{ fileSize(embed.gzipBytes) }} gzipped, {{ fileSize(embed.bytes) }} whole.
      </span>
      <UiButton :icon="FileDown" tip="One file that runs from disk" @click="savePage">HTML file</UiButton>
      <CopyButton label="Copy prompt" :icon="Bot" tip="Instructions for a coding agent" :text="prompt" />
      <CopyButton label="Copy code" variant="primary" :text="code" />
    </Teleport>
  </div>
</template>

<style scoped>
ol {
  display: grid;
  gap: 14px;
  margin: 0;
  padding: 0 0 0 18px;
  color: var(--ink-soft);
  font-size: var(--text-sm);
}
li::marker {
  color: var(--ink-faint);
  font-variant-numeric: tabular-nums;
}
li > * {
  display: flex;
  width: 100%;
  margin-top: 6px;
}
li > code {
  padding: 6px 8px;
  border-radius: var(--radius-sm);
  background: var(--fill);
  color: var(--ink);
  font: var(--text-xs) / 16px var(--font-mono);
  overflow-wrap: anywhere;
  user-select: all;
}
@media (max-width: 640px) {
  .listing {
    height: 240px;
  }
}
</style>
