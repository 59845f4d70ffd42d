<script setup lang="ts">
import { X } from '@lucide/vue';
import type { Attachment } from '../transcript/turn';

defineProps<{ attachments: readonly Attachment[]; removable?: boolean }>();
defineEmits<{ remove: [Attachment] }>();
</script>

<template>
  <ul class="thumbnails">
    <li v-for="(attachment, index) in attachments" :key="index">
      <img :src="attachment.thumbnail" :alt="attachment.name" />
      <button
        v-if="removable"
        type="button"
        :aria-label="`Remove ${attachment.name}`"
        @click="$emit('remove', attachment)"
      >
        <X :size="11" :stroke-width="2.5" aria-hidden="true" />
      </button>
    </li>
  </ul>
</template>

<style scoped>
.thumbnails {
  display: flex;
  gap: 8px;
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  position: relative;
}
img {
  display: block;
  width: 52px;
  height: 52px;
  border-radius: var(--radius-md);
  outline: 1px solid var(--line-strong);
  outline-offset: -1px;
  object-fit: cover;
}
button {
  position: absolute;
  top: -8px;
  right: -8px;
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  padding: 0;
  border: 4px solid transparent;
  border-radius: 50%;
  background: var(--ink) padding-box;
  color: var(--on-ink);
  cursor: pointer;
}
</style>
