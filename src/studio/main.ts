import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { effectIds } from '../effects/registry';
import { sharedRuntime } from '../gl/runtime';
import '../ui/styles';
import App from './App.vue';
import { followNewDeploys } from './new-deploy';
import { effectIn } from './shell/route';
import { loadEffect } from './stage/load-effect';
import { useStageStore } from './stage/store';
import { nextTask } from './tasks';

/** The effect's code is on its way while one task reads the saved looks and makes the context, and the next mounts. */
async function start(): Promise<void> {
  followNewDeploys();
  // The app reports a failure.
  loadEffect(effectIn(location.hash) ?? effectIds[0]!).catch(() => {});
  await nextTask();
  const app = createApp(App).use(createPinia());
  useStageStore();
  sharedRuntime();
  await nextTask();
  app.mount('#app');
}

void start();
