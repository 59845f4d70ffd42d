<script setup lang="ts">
import { defineAsyncComponent, shallowRef, useTemplateRef, watch } from 'vue';
import { effectIds, effects } from '../../effects/registry';
import { useLooksStore } from '../looks/store';
import { hashOf } from './route';
import { useShellStore } from './store';
import { useThumbnailTurns } from './use-thumbnail-turns';

const LookThumbnail = defineAsyncComponent(() => import('../stage/LookThumbnail.vue'));

const looks = useLooksStore();
const shell = useShellStore();
const { arrived, plays } = useThumbnailTurns(effectIds.length);
const pointedAt = shallowRef<number>();
const list = useTemplateRef('list');

function centreCurrent(): void {
  const item = list.value?.children[effectIds.indexOf(looks.current)] as HTMLElement | undefined;
  if (item) list.value!.scrollLeft = item.offsetLeft - (list.value!.clientWidth - item.offsetWidth) / 2;
}
// In the frame, since measuring sooner would add a layout to the task that builds the controls.
watch(
  () => looks.current,
  () => requestAnimationFrame(centreCurrent),
  { immediate: true },
);
</script>

<template>
  <nav aria-label="Effects">
    <ul ref="list">
      <li
        v-for="(id, at) in effectIds"
        :key="id"
        :class="{ current: id === looks.current }"
        @pointerenter="pointedAt = at"
        @click="pointedAt = undefined"
        @pointerleave="pointedAt = undefined"
      >
        <div class="picture">
          <LookThumbnail
            v-if="at < arrived"
            :still="!plays(at) && at !== pointedAt"
            :paused="shell.isReplying && at !== pointedAt"
            :effect="id"
            :values="looks.values[id]"
          />
        </div>
        <a
          :href="hashOf(id)"
          :aria-current="id === looks.current ? 'page' : undefined"
          :data-tip="effects[id].guide.tagline"
          :data-shortcut="at + 1"
        >
          {{ effects[id].guide.label }}
        </a>
      </li>
    </ul>
  </nav>
</template>

<style scoped>
nav {
  min-width: 0;
  min-height: 0;
}
ul {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 2px;
  height: 100%;
  margin: 0;
  padding: 8px;
  overflow: auto;
  list-style: none;
}
li {
  position: relative;
  display: flex;
  flex: 1 0 80px;
  flex-direction: column;
  max-height: 124px;
  padding: 4px 4px 0;
  border-radius: 10px;
  color: var(--ink-faint);
}
li:hover {
  background: var(--fill);
  color: var(--ink);
}
li.current {
  background: var(--fill-hover);
  color: var(--ink);
}
.picture {
  position: relative;
  flex: 1;
  border-radius: var(--radius-sm);
  background: var(--stage);
}
a {
  padding: 0 4px;
  outline: 0;
  color: inherit;
  font-size: var(--text-sm);
  font-weight: 500;
  line-height: 26px;
  text-decoration: none;
  white-space: nowrap;
}
a::after {
  position: absolute;
  inset: 0;
  border-radius: 10px;
  content: '';
}
a:focus-visible::after {
  outline: 2px solid var(--focus);
}
@media (max-width: 1020px) {
  ul {
    flex-direction: row;
    padding: 4px 8px;
    scrollbar-width: none;
  }
  li {
    flex: none;
    flex-direction: row;
    align-items: center;
    padding: 4px;
  }
  .picture {
    --thumbnail-padding: 4px;
    flex: none;
    width: 44px;
    height: 28px;
  }
  a {
    padding: 0 6px;
  }
}
</style>
