import { usePreferredDark, usePreferredReducedMotion } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { coerce } from '../../params/coerce';
import { hostSpec, type Theme } from '../../params/host';
import { useLooksStore } from '../looks/store';
import { usePicturesStore } from '../pictures/store';
import { onSlotChange, Slot, versioned } from '../storage/slot';
import { stageElements } from './elements';

export const ZOOMS = [0.5, 1, 1.5, 2, 3, 4];

const readSettings = versioned(({ theme, backdrop, offset }) => ({
  theme: (['dark', 'light'] as const).find((known) => known === theme),
  backdrop: (coerce(hostSpec.fill, backdrop) ?? '') as string,
  offset: [0, 1].map((at) => Number((offset as unknown[] | undefined)?.[at]) || 0) as [number, number],
}));

/** How the look is being viewed. */
export const useStageStore = defineStore('stage', () => {
  const looks = useLooksStore();
  const pictures = usePicturesStore();

  const slot = new Slot('stage', 'your theme and backdrop', readSettings);
  const settings = shallowRef(slot.readNew() ?? readSettings({ version: 1 }));
  onSlotChange(() => (settings.value = slot.readNew() ?? settings.value));
  function save(change: Partial<typeof settings.value>): void {
    settings.value = { ...settings.value, ...change };
    slot.write({ version: 1, ...settings.value });
  }

  const prefersDark = usePreferredDark();
  const theme = computed<Theme>({
    get: () =>
      looks.visits.get(looks.current)?.theme ??
      settings.value.theme ??
      (prefersDark.value ? 'dark' : 'light'),
    set(next) {
      const visit = looks.visits.get(looks.current);
      if (visit) looks.visits.set(looks.current, { ...visit, theme: next });
      else save({ theme: next });
    },
  });
  const toggleTheme = () => (theme.value = theme.value === 'dark' ? 'light' : 'dark');

  /** A hex colour, or `''` for the theme's `--stage`. */
  const backdropColor = computed({
    get: () => settings.value.backdrop,
    set: (backdrop) => save({ backdrop }),
  });
  /** The object URL of a screenshot, which lies over that colour with one of its pixels to a screen pixel. */
  const backdropPicture = computed(() => pictures.urls.backdrop);
  /** From the stage's centre to the screenshot's, in CSS px. */
  const backdropOffset = computed({ get: () => settings.value.offset, set: (offset) => save({ offset }) });
  watch(backdropPicture, (_, previous) => previous && (backdropOffset.value = [0, 0]));
  /** The object URL of the picture that the user gave the current effect. */
  const picture = computed(() => pictures.urls[looks.current]);

  /** Undefined fits the stage. */
  const zoom = shallowRef<number>();
  const shownZoom = shallowRef(1);
  function stepZoom(direction: 1 | -1): void {
    const beyond = ZOOMS.filter((step) => (step - shownZoom.value) * direction > 0);
    zoom.value = beyond.at(direction > 0 ? 0 : -1) ?? zoom.value;
  }

  /** The moment that the scrubber holds, in seconds. */
  const time = shallowRef<number>();
  /** Where a demo puts buttons of its own. */
  const toolbar = shallowRef<HTMLElement>();
  /** The moment on show, held or not. */
  const currentTime = () => time.value ?? stageElements(looks.current)[0]?.currentTime ?? 0;

  const systemMotion = usePreferredReducedMotion();
  const chosenMotion = shallowRef<'full' | 'reduced'>();
  const motion = computed({
    get: () => chosenMotion.value ?? (systemMotion.value === 'reduce' ? 'reduced' : 'full'),
    set: (next) => (chosenMotion.value = next),
  });
  const isPlaying = computed(
    () => motion.value === 'full' && time.value === undefined && !looks.draft.values.paused,
  );

  function togglePlay(): void {
    if (isPlaying.value) return looks.draft.setPaused(true);
    if (motion.value === 'reduced') motion.value = 'full';
    time.value = undefined;
    looks.draft.setPaused(false);
  }

  watch(
    () => looks.current,
    () => (time.value = zoom.value = undefined),
  );

  return {
    theme,
    toggleTheme,
    backdropColor,
    backdropPicture,
    backdropOffset,
    picture,
    zoom,
    time,
    toolbar,
    shownZoom,
    stepZoom,
    currentTime,
    motion,
    isPlaying,
    togglePlay,
  };
});
