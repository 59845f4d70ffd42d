<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui';
import { floatingProps, portalFor, type Placement } from './anchored';

const props = defineProps<Placement & { anchor: HTMLElement; label: string }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <PopoverRoot open @update:open="$emit('close')">
    <PopoverPortal :to="portalFor(anchor)">
      <PopoverContent class="ui-surface ui-popover" :aria-label="label" v-bind="floatingProps(anchor, props)">
        <slot />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.ui-popover {
  padding: 12px;
}
</style>
