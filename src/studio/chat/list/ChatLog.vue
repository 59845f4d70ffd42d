<script lang="ts">
import { createPlace, useReadingPlace, type Place } from './use-reading-place';

const places = new WeakMap<object, Place>();
</script>

<script setup lang="ts">
import { ArrowDown } from '@lucide/vue';
import { computed, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { RecycleScroller } from 'vue-virtual-scroller';
import 'vue-virtual-scroller/index.css';
import UiIconButton from '../../../ui/UiIconButton.vue';
import { nextTask } from '../../tasks';
import { useConversation } from '../conversation';
import ChatTurn from '../reply/ChatTurn.vue';
import type { Turn } from '../transcript/turn';

/** A guess for rows that have not been seen yet. */
const ROW_HEIGHT = 180;

const { effect } = defineProps<{ effect: Turn['effect'] }>();
const chat = useConversation(effect);
const place = places.get(chat) ?? places.set(chat, createPlace()).get(chat)!;
const { isPinned, heights } = place;

const list = useTemplateRef<{ $el: HTMLElement; updateVisibleItems(hasChanged: boolean): void }>('list');
const { measurements, vMeasured, returnToPlace, toLatest } = useReadingPlace(
  computed(() => list.value?.$el),
  place,
  (row) => heights.get(row.dataset.turn!) ?? ROW_HEIGHT,
);

// DynamicScroller keeps a reactive size for every row, and walks them all whenever one changes.
const heightOf = computed(() => (void measurements.value, ({ id }: Turn) => heights.get(id) ?? ROW_HEIGHT));

/** Rows stay empty until the list is at the reader's place, or the first ones would be drawn for nothing. */
const isPlaced = shallowRef(false);
onMounted(async () => {
  await chat.loading;
  await nextTask();
  returnToPlace();
  list.value?.updateVisibleItems(false);
  await nextTask();
  isPlaced.value = true;
});

watch(
  () => chat.latest,
  (turn) => turn?.prompt.repair || toLatest(),
  { flush: 'post' },
);
</script>

<template>
  <div class="chat-log">
    <RecycleScroller
      ref="list"
      class="scroller"
      role="log"
      aria-label="Conversation"
      aria-live="off"
      tabindex="0"
      :items="chat.earlier as Turn[]"
      :item-size="heightOf"
      :min-item-size="40"
      :buffer="400"
      flow-mode
      skip-hover
    >
      <template #default="{ item, active }">
        <ChatTurn v-if="active && isPlaced" :key="item.id" v-measured :turn="item" :data-turn="item.id" />
      </template>
      <template #after>
        <div v-measured>
          <ChatTurn v-if="chat.latest" :key="chat.latest.id" :turn="chat.latest" is-latest />
        </div>
      </template>
    </RecycleScroller>
    <div v-if="!chat.latest" class="scroller"><slot /></div>
    <UiIconButton
      v-if="!isPinned && chat.latest"
      class="to-latest"
      :icon="ArrowDown"
      label="Jump to latest"
      @click="toLatest"
    />
  </div>
</template>

<style scoped>
.chat-log {
  position: relative;
}
.scroller {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
  outline-offset: -2px;
  contain: strict;
  overscroll-behavior: contain;
}
.to-latest.to-latest.to-latest {
  position: absolute;
  bottom: 12px;
  left: 50%;
  border-radius: 50%;
  background: var(--raised);
  box-shadow: var(--shadow);
  translate: -50%;
}
</style>
