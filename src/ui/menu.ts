import type { Component } from 'vue';

export interface MenuItem {
  label: string;
  icon?: Component;
  shortcut?: string;
  /** Makes it one of a set of choices. */
  checked?: boolean;
  disabled?: boolean;
  danger?: boolean;
  /** Draws a line above it. */
  divided?: boolean;
  run(): void;
}
