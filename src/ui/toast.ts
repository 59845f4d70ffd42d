import { shallowReactive } from 'vue';

export interface ToastOptions {
  /** An error stays until it is dismissed. */
  tone?: 'error';
  action?: { label: string; run(): void };
}

export interface Toast extends ToastOptions {
  message: string;
}

const MOST_SHOWN = 3;

export const toasts = shallowReactive<Toast[]>([]);

export function dismiss(shown: Toast): void {
  if (toasts.includes(shown)) toasts.splice(toasts.indexOf(shown), 1);
}

export function toast(message: string, options: ToastOptions = {}): void {
  const shown = { message, ...options };
  const others = toasts.filter((other) => other.message !== message);
  toasts.splice(0, Infinity, ...others.slice(1 - MOST_SHOWN), shown);
  if (!options.tone) setTimeout(dismiss, options.action ? 12_000 : 4000, shown);
}

export function toastError(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error), { tone: 'error' });
}
