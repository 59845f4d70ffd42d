<script setup lang="ts">
import { computed, reactive, shallowRef, useId, watch } from 'vue';
import { DEFAULT_MODEL, type ChoiceProblem, type ModelChoice } from '../../agent/model-config';
import { knownPrice } from '../../agent/prices';
import UiButton from '../../ui/UiButton.vue';
import UiDialog from '../../ui/UiDialog.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import UiSwitch from '../../ui/UiSwitch.vue';
import UiTextField from '../../ui/UiTextField.vue';
import { resolveInPage, useProviderStore } from './store';

const KINDS = [
  { value: 'tuner', label: 'Built-in' },
  { value: 'anthropic', label: 'Claude' },
  { value: 'openai', label: 'OpenAI-compatible' },
] as const;
const PLACEHOLDERS = {
  anthropic: { apiKey: 'sk-ant-…', model: DEFAULT_MODEL, baseUrl: 'https://api.anthropic.com' },
  openai: {
    apiKey: 'None for a local model',
    model: 'One that can call tools',
    baseUrl: 'https://api.openai.com/v1',
  },
};

const emit = defineEmits<{ close: [] }>();
const store = useProviderStore();
const formId = useId();

// Each provider has fields of its own, so that one's key can never be sent to the other.
const fieldsFor = (api: ModelChoice['api']) => ({
  ...{ api, apiKey: '', model: '', baseUrl: '', price: '' },
  ...(store.choice?.api === api && store.choice),
});
const forms = reactive({ anthropic: fieldsFor('anthropic'), openai: fieldsFor('openai') });
const kind = shallowRef<(typeof KINDS)[number]['value']>(store.choice?.api ?? 'tuner');
const form = computed(() => (kind.value === 'tuner' ? undefined : forms[kind.value]));
const remember = shallowRef(store.isRemembered);

const problem = shallowRef<ChoiceProblem>();
watch([forms, kind], () => (problem.value = undefined));

const asksPrice = computed(() => {
  const { apiKey = '', model = '', price } = form.value ?? {};
  return Boolean(price || (apiKey.trim() && model.trim() && !knownPrice(model.trim())));
});

const field = (name: ChoiceProblem['field']) => ({
  error: problem.value?.field === name ? problem.value.message : undefined,
  placeholder: name === 'price' ? '3, 15' : PLACEHOLDERS[form.value!.api][name],
  spellcheck: false,
  autocapitalize: 'off',
});

function save(): void {
  const choice = form.value && { ...form.value };
  const resolved = choice && resolveInPage(choice);
  if (resolved && 'field' in resolved) problem.value = resolved;
  else {
    store.choose(choice, remember.value);
    emit('close');
  }
}
</script>

<template>
  <UiDialog title="Choose a model" @close="emit('close')">
    <form :id="formId" @submit.prevent="save">
      <UiSegmented v-model="kind" label="Provider" :options="KINDS" />
      <p v-if="!form">
        The built-in tuner is free, instant and works offline. A model also takes looser requests, and can
        rebuild an effect’s core.
        <template v-if="store.choice?.apiKey">Saving this forgets your key.</template>
      </p>
      <template v-else>
        <UiTextField v-model="form.apiKey" label="API key" type="password" v-bind="field('apiKey')" />
        <UiTextField v-model="form.model" label="Model" v-bind="field('model')" />
        <UiTextField
          v-model="form.baseUrl"
          label="Address"
          inputmode="url"
          :hint="kind === 'openai' ? 'For Ollama, http://localhost:11434/v1' : undefined"
          v-bind="field('baseUrl')"
        />
        <UiTextField
          v-if="asksPrice"
          v-model="form.price"
          label="Price"
          hint="US dollars per million input and output tokens, or 0 if it is free."
          v-bind="field('price')"
        />
        <label class="remember">
          Remember on this device
          <UiSwitch v-model="remember" label="Remember on this device" />
        </label>
        <p>
          Your key {{ remember ? 'is kept in this browser, unencrypted,' : 'stays in this tab' }} and goes
          only to this address. It never enters a link or an export. No cap applies here, so set a spending
          limit with the provider.
        </p>
      </template>
    </form>
    <template #actions>
      <UiButton @click="emit('close')">Cancel</UiButton>
      <UiButton variant="primary" type="submit" :form="formId">Save</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: 16px;
  font-size: var(--text-sm);
}
.remember {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
p {
  margin: 0;
  color: var(--ink-faint);
  line-height: 18px;
}
</style>
