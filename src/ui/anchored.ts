import { computed, shallowRef, watch, type Ref } from 'vue';

export interface Placement {
  side?: 'top' | 'right' | 'bottom' | 'left';
  align?: 'start' | 'center' | 'end';
}

/** The trigger's half of a popover or menu. It needs no library, so the other half can load on first use. */
export function useAnchor(open: Ref<boolean>, popup: 'dialog' | 'menu') {
  const anchor = shallowRef<HTMLElement>();
  const trigger = computed(() => ({
    'aria-haspopup': popup,
    'aria-expanded': open.value,
    onClick(event: MouseEvent) {
      anchor.value = event.currentTarget as HTMLElement;
      open.value = !open.value;
    },
  }));
  // The focus falls to the body when the element that had it is removed.
  watch(open, (isOpen) => isOpen || document.activeElement !== document.body || anchor.value?.focus(), {
    flush: 'post',
  });
  return { anchor, trigger };
}

/** Props for reka-ui's floating content, which has no trigger of its own here. */
export function floatingProps(anchor: HTMLElement, { side = 'bottom', align = 'end' }: Placement) {
  return {
    reference: anchor,
    side,
    align,
    sideOffset: 6,
    collisionPadding: 8,
    prioritizePosition: true,
    'aria-labelledby': undefined,
    onInteractOutside(event: Event) {
      if (anchor.contains(event.target as Node)) event.preventDefault();
    },
  };
}

/** Inside a landmark, so that assistive technology finds it, and inside the dialog that traps focus. */
export function portalFor(anchor: HTMLElement): HTMLElement {
  return anchor.closest<HTMLElement>('.ui-dialog') ?? document.querySelector('main') ?? document.body;
}
