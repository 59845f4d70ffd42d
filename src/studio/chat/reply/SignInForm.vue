<script setup lang="ts">
import { shallowRef } from 'vue';
import UiButton from '../../../ui/UiButton.vue';
import UiTextField from '../../../ui/UiTextField.vue';
import { useAgentStore } from '../agent-store';

const emit = defineEmits<{ signedIn: [] }>();
const agents = useAgentStore();
const typed = shallowRef('');
const error = shallowRef(agents.token && 'That token was not accepted. It may have expired.');

function submit(): void {
  // Terminals wrap a long token, and people copy it with its quotes or its header.
  const token = typed.value.replace(/^.*\bbearer\s/i, '').replace(/[\s"']/g, '');
  if (/^[!-~]+$/.test(token)) {
    agents.token = token;
    emit('signedIn');
  } else error.value = 'That does not look like a token.';
}
</script>

<template>
  <form @submit.prevent="submit">
    <UiTextField
      v-model="typed"
      label="Sign-in token"
      type="password"
      hint="Whoever runs this Studio can make you one."
      :error
    />
    <UiButton type="submit" variant="primary">Sign in</UiButton>
  </form>
</template>

<style scoped>
form {
  display: grid;
  gap: 8px;
}
button {
  justify-self: start;
}
</style>
