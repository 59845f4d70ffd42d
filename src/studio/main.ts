import { createPinia } from 'pinia';
import { createApp } from 'vue';
import '../ui/styles';
import App from './App.vue';
import { followNewDeploys } from './new-deploy';

followNewDeploys();
createApp(App).use(createPinia()).mount('#app');
