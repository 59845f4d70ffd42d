<script setup lang="ts">
import { computed } from 'vue';
import UiButton from '../../ui/UiButton.vue';
import { useLooksStore } from '../looks/store';
import { keepVisit, leaveVisit, offerHeldCore } from './visit';

const looks = useLooksStore();
const visit = computed(() => looks.visits.get(looks.current));
</script>

<template>
  <div v-if="visit" class="banner" role="status">
    <p>
      <strong>{{ visit.name ?? 'A shared look' }}</strong>
      <span>{{ visit.heldCore ? 'Shown without its custom core.' : 'Your own is untouched.' }}</span>
    </p>
    <UiButton v-if="visit.heldCore" variant="ghost" @click="offerHeldCore(looks.current)"
      >Review core</UiButton
    >
    <UiButton variant="ghost" @click="leaveVisit(looks.current)">Back to mine</UiButton>
    <UiButton tip="Replace your own look with this one" @click="keepVisit(looks.current)"
      >Make it mine</UiButton
    >
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  gap: 4px;
  align-items: center;
  padding: 8px 8px 8px 14px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
  font-size: var(--text-sm);
}
p {
  flex: 1;
  margin: 0;
  overflow: hidden;
  color: var(--ink-faint);
  text-overflow: ellipsis;
  white-space: nowrap;
}
strong {
  margin-right: 8px;
  color: var(--ink);
  font-weight: 500;
}
@media (max-width: 760px) {
  strong {
    display: block;
    overflow: inherit;
    text-overflow: inherit;
  }
}
</style>
