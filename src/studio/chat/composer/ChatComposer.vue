<script setup lang="ts">
import { ArrowUp, ImagePlus, Square } from '@lucide/vue';
import { computed, shallowRef, useId, useTemplateRef } from 'vue';
import { LIMITS } from '../../../agent/protocol';
import UiIconButton from '../../../ui/UiIconButton.vue';
import { useConversation } from '../conversation';
import type { Attachment, Turn } from '../transcript/turn';
import ChatThumbnails from './ChatThumbnails.vue';
import { readAttachment } from './read-attachment';

const IMAGES_ALONE = 'Match the colours of this image.';

const { effect } = defineProps<{ effect: Turn['effect'] }>();
const chat = useConversation(effect);
const picker = useTemplateRef('picker');
const field = useTemplateRef('field');

const problemId = useId();
const imageProblem = shallowRef('');
const reading = shallowRef(0);
const excess = computed(() => chat.draft.trim().length - LIMITS.messageLength);
const problem = computed(() =>
  excess.value > 0
    ? `That is ${excess.value.toLocaleString('en')} over the limit of ${LIMITS.messageLength.toLocaleString('en')} characters.`
    : imageProblem.value,
);
const canSend = computed(() => !!(chat.draft.trim() || chat.attachments.length) && excess.value <= 0);

let attaching: Promise<unknown> = Promise.resolve();
function attach(files: Iterable<File>): void {
  imageProblem.value = '';
  for (const file of files) {
    reading.value++;
    attaching = attaching
      .then(async () => {
        if (chat.attachments.length >= LIMITS.images)
          throw new Error(`A message can have ${LIMITS.images} images at most.`);
        const attachment = await readAttachment(file);
        chat.attachments = [...chat.attachments, attachment];
      })
      .catch((error: Error) => (imageProblem.value = error.message))
      .finally(() => reading.value--);
  }
}

function pick(): void {
  attach(picker.value!.files!);
  picker.value!.value = '';
}

function paste(event: ClipboardEvent): void {
  const { files, types } = event.clipboardData!;
  // Office programs put a picture of the copied text beside the text itself.
  if (!files.length || (types.includes('text/plain') && types.includes('text/html'))) return;
  event.preventDefault();
  attach(files);
}

async function submit(): Promise<void> {
  if (reading.value || !chat.isLoaded) await Promise.all([attaching, chat.loading]);
  if (!canSend.value || chat.isRunning) return;
  const { draft, attachments } = chat;
  [chat.draft, chat.attachments, imageProblem.value] = ['', [], ''];
  await chat.send({ text: draft.trim() || IMAGES_ALONE, ...(attachments.length && { attachments }) });
}

function onEnter(event: KeyboardEvent): void {
  // Safari ends the composition before the key that confirms it, and marks that key only by its code.
  if (event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  void submit();
}

/** The second click of a double click on Send lands on Stop. */
function sendOrStop({ detail }: MouseEvent): void {
  if (!chat.isRunning) void submit();
  else if (detail < 2) chat.stop();
  if (matchMedia('(hover: hover)').matches) field.value!.focus();
}

const remove = (attachment: Attachment) =>
  (chat.attachments = chat.attachments.filter((other) => other !== attachment));

defineExpose({ attach, focus: () => field.value!.focus() });
</script>

<template>
  <div class="composer" @click.self="field!.focus()">
    <ChatThumbnails
      v-if="chat.attachments.length"
      class="images"
      :attachments="chat.attachments"
      removable
      @remove="remove"
    />
    <div class="field" :data-text="chat.draft.slice(0, 2000)">
      <textarea
        ref="field"
        v-model="chat.draft"
        rows="1"
        aria-label="Message"
        placeholder="Describe a change…"
        enterkeyhint="send"
        :aria-invalid="excess > 0"
        :aria-describedby="problem ? problemId : undefined"
        @keydown.enter="onEnter"
        @paste="paste"
      />
    </div>
    <p v-if="problem" :id="problemId" role="alert">{{ problem }}</p>
    <div class="tools">
      <UiIconButton :icon="ImagePlus" label="Add reference images" @click="picker!.click()" />
      <input ref="picker" type="file" accept="image/*" multiple hidden @change="pick" />
      <span v-if="reading" class="note">Reading the image…</span>
      <UiIconButton
        class="go"
        :class="{ stop: chat.isRunning }"
        variant="primary"
        :icon="chat.isRunning ? Square : ArrowUp"
        :label="chat.isRunning ? 'Stop' : 'Send'"
        :disabled="!chat.isRunning && !canSend"
        @click="sendOrStop"
      />
    </div>
  </div>
</template>

<style scoped>
.composer {
  margin: 0 12px 12px;
  border: 1px solid var(--line-strong);
  border-radius: 14px;
  background: var(--raised);
  cursor: text;
  transition: border-color 120ms;
}
.composer:has(textarea:focus) {
  border-color: var(--ink-faint);
}
.images {
  padding: 12px 12px 0;
}
/* A hidden copy of the text gives the field its height. Measuring it by script would scroll the chat. */
.field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
.field::after {
  overflow: hidden;
  content: attr(data-text) ' ';
  overflow-wrap: break-word;
  visibility: hidden;
  white-space: pre-wrap;
}
.field::after,
textarea {
  grid-area: 1 / 1;
  max-height: min(180px, 22dvh);
  padding: 10px 12px 2px;
  line-height: 20px;
}
textarea {
  border: 0;
  outline: 0;
  background: none;
  resize: none;
}
textarea::placeholder {
  color: var(--ink-faint);
}
p {
  margin: 4px 12px 0;
  color: var(--danger);
  font-size: var(--text-sm);
}
.tools {
  display: flex;
  gap: 4px;
  align-items: center;
  padding: 4px 6px 6px;
}
.note {
  color: var(--ink-faint);
  font-size: var(--text-sm);
}
.go {
  margin-left: auto;
  border-radius: 50%;
}
.go:disabled {
  opacity: 0.25;
}
.go :deep(svg) {
  stroke-width: 2.25;
}
.stop :deep(svg) {
  width: 11px;
  fill: currentColor;
}
/* iOS zooms the page to any smaller field. */
@media (pointer: coarse) {
  .field {
    font-size: 16px;
  }
}
</style>
