<script setup lang="ts">
import { Maximize } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { cornerParam, hostSpec, type Host } from '../../params/host';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import UiSwitch from '../../ui/UiSwitch.vue';
import ColorField from '../color/ColorField.vue';
import { createGesture } from '../controls/gesture';
import NumberField from '../controls/NumberField.vue';
import { useLooksStore } from '../looks/store';
import PictureField from '../pictures/PictureField.vue';
import TrayFrame from '../shell/TrayFrame.vue';
import { useStageStore } from '../stage/store';
import { changeHost } from './change-host';

const CORNERS = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];

const looks = useLooksStore();
const stage = useStageStore();
const id = looks.current;
const draft = computed(() => looks.draftOf(id));
const host = computed(() => draft.value.host);
const typing = createGesture();

const wantsEachCorner = shallowRef(false);
const isUneven = computed(() => new Set(host.value.radii).size > 1);
const showsEachCorner = computed(() => wantsEachCorner.value || isUneven.value);

const set = (key: keyof Host) => (value: unknown, gesture?: object) =>
  changeHost(draft.value, { [key]: value }, gesture);

function toggleCorners() {
  wantsEachCorner.value = !showsEachCorner.value;
  if (isUneven.value) set('radii')(host.value.radii[0]);
}
</script>

<template>
  <TrayFrame title="Component">
    <template #actions>
      <UiButton
        variant="ghost"
        :disabled="!Object.keys(draft.hostChanges).length"
        @click="draft.edit({}, { host: {} })"
        >Back to the sample</UiButton
      >
    </template>
    <div class="columns">
      <div class="fields">
        <span>Size</span>
        <div class="pair">
          <NumberField
            label="Width"
            unit="W"
            :param="hostSpec.width"
            :value="host.width"
            @change="(...change) => set('width')(...change)"
          />
          <NumberField
            label="Height"
            unit="H"
            :param="hostSpec.height"
            :value="host.height"
            @change="(...change) => set('height')(...change)"
          />
        </div>
        <span>Corners</span>
        <div class="pair">
          <template v-if="showsEachCorner">
            <NumberField
              v-for="(corner, at) in CORNERS"
              :key="corner"
              :label="`${corner} corner`"
              :data-tip="corner"
              :param="cornerParam"
              :value="host.radii[at]!"
              @change="(radius, gesture) => set('radii')(host.radii.with(at, radius), gesture)"
            />
          </template>
          <NumberField
            v-else
            label="Corners"
            unit="px"
            :param="cornerParam"
            :value="host.radii[0]"
            @change="(...change) => set('radii')(...change)"
          />
          <UiIconButton
            :icon="Maximize"
            label="Set each corner"
            :pressed="showsEachCorner"
            @click="toggleCorners"
          />
        </div>
        <span>Text</span>
        <input
          class="ui-input"
          aria-label="Text"
          data-settled
          :maxlength="hostSpec.text.maxLength"
          :value="host.text"
          @focus="typing.begin()"
          @input="set('text')(($event.target as HTMLInputElement).value, typing.current)"
        />
        <span>Fill</span>
        <ColorField
          label="Fill"
          optional
          :value="host.fill"
          @change="(...change) => set('fill')(...change)"
        />
      </div>
      <div class="fields">
        <span>Backdrop</span>
        <ColorField
          label="Backdrop"
          optional
          :value="stage.backdropColor"
          @change="stage.backdropColor = $event"
        />
        <span>Screenshot</span>
        <PictureField name="backdrop" label="Screenshot" />
        <label class="wide">
          Preview reduced motion
          <UiSwitch
            label="Preview reduced motion"
            :model-value="stage.motion === 'reduced'"
            @update:model-value="stage.motion = $event ? 'reduced' : 'full'"
          />
        </label>
        <p v-if="stage.backdropPicture" class="wide">Drag the screenshot to line it up.</p>
      </div>
    </div>
  </TrayFrame>
</template>

<style scoped>
.columns {
  --problem-right: auto;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  gap: 8px 40px;
  align-items: start;
  max-width: 800px;
  padding: 0 4px 8px;
}
.fields {
  display: grid;
  grid-template-columns: 72px minmax(0, 1fr);
  gap: 8px;
  align-items: center;
  font-size: var(--text-sm);
}
.fields > span,
.wide {
  color: var(--ink-soft);
}
.pair {
  display: flex;
  gap: 4px;
}
.pair > span {
  flex: 1;
}
.wide {
  display: flex;
  margin: 0;
  grid-column: span 2;
  align-items: center;
  justify-content: space-between;
  height: var(--control);
}
</style>
