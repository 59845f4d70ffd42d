<script setup lang="ts">
import { Check } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
} from 'reka-ui';
import { floatingProps, portalFor, type Placement } from './anchored';
import type { MenuItem } from './menu';
import UiKeys from './UiKeys.vue';

const props = defineProps<Placement & { anchor: HTMLElement; label: string; items: readonly MenuItem[] }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="$emit('close')">
    <DropdownMenuPortal :to="portalFor(anchor)">
      <DropdownMenuContent
        class="ui-surface ui-menu"
        :aria-label="label"
        v-bind="floatingProps(anchor, props)"
      >
        <template v-for="item in items" :key="item.label">
          <DropdownMenuSeparator v-if="item.divided" class="line" />
          <DropdownMenuItem
            class="item"
            :class="{ danger: item.danger }"
            :role="item.checked === undefined ? 'menuitem' : 'menuitemradio'"
            :aria-checked="item.checked"
            :disabled="item.disabled"
            @select="item.run()"
          >
            <component :is="item.icon" v-if="item.icon" :size="15" :stroke-width="1.75" aria-hidden="true" />
            <span class="text">{{ item.label }}</span>
            <Check v-if="item.checked" :size="14" aria-hidden="true" />
            <UiKeys v-else-if="item.shortcut" :shortcut="item.shortcut" aria-hidden="true" />
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.ui-menu {
  min-width: 160px;
  padding: 4px;

  .item {
    display: flex;
    gap: 8px;
    align-items: center;
    height: var(--control);
    padding: 0 8px;
    border-radius: 4px;
    outline: 0;
    font-size: var(--text-sm);
    cursor: pointer;
  }
  .text {
    flex: 1;
    padding-right: 12px;
  }
  .danger {
    color: var(--danger);
  }
  [data-highlighted] {
    background: var(--fill-hover);
  }
  [data-disabled] {
    opacity: 0.4;
    cursor: default;
  }
  .line {
    height: 1px;
    margin: 4px -4px;
    background: var(--line);
  }
}
</style>
