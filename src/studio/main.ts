import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { effectIds } from '../effects/registry';
import { sharedRuntime } from '../gl/runtime';
import '../ui/styles';
import App from './App.vue';
import { followNewDeploys } from './new-deploy';
import { effectIn } from './shell/route';
import { loadEffect } from './stage/load-effect';
import { nextTask } from './tasks';

/** The effect's code is on its way while the context is made and the app is built, each in a task of its own. */
async function start(): Promise<void> {
  followNewDeploys();
  // The app reports a failure.
  loadEffect(effectIn(location.hash) ?? effectIds[0]!).catch(() => {});
  await nextTask();
  sharedRuntime();
  await nextTask();
  createApp(App).use(createPinia()).mount('#app');
}

void start();
