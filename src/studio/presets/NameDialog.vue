<script setup lang="ts">
import { shallowRef } from 'vue';
import { MAX_NAME_LENGTH } from '../../params/look';
import UiButton from '../../ui/UiButton.vue';
import UiDialog from '../../ui/UiDialog.vue';
import UiTextField from '../../ui/UiTextField.vue';

const props = defineProps<{ title: string; suggested: string }>();
const emit = defineEmits<{ answer: [name?: string] }>();
const name = shallowRef(props.suggested);
const submit = () => emit('answer', name.value.trim() || props.suggested);
</script>

<template>
  <UiDialog :title :width="360" @close="emit('answer')">
    <form @submit.prevent="submit">
      <UiTextField v-model="name" label="Name" :maxlength="MAX_NAME_LENGTH" />
    </form>
    <template #actions>
      <UiButton @click="emit('answer')">Cancel</UiButton>
      <UiButton variant="primary" @click="submit">Save</UiButton>
    </template>
  </UiDialog>
</template>
