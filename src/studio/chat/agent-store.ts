import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { runTurn } from '../../agent/run-turn';
import { useProviderStore } from '../provider/store';
import { savedRef } from './saved-ref';
import { readConfig } from './transport/config';
import { remoteAgent, type Agent } from '../../agent/client/remote';
import { sender } from './transport/send';

const inPage: Agent = async function* ({ turnId, request }, signal) {
  if (!request) return;
  const provider = await useProviderStore().load();
  yield* runTurn({ ...request, turnId }, { provider, signal, onFault: console.error });
};

/** Which agent answers, and what the user has told it about themselves. */
export const useAgentStore = defineStore('agent', () => {
  const ownModel = useProviderStore();
  const allowsAnalytics = savedRef('analytics', 'your analytics choice', true);
  const prefersTuner = savedRef('tuner', 'your choice of agent', false, 'sessionStorage');
  /** By agent address, so that a token goes only to the server that it was given for. */
  const tokens = savedRef<Record<string, string>>('tokens', 'your sign-in', {}, 'sessionStorage');

  const place = shallowRef<'page' | 'server'>();
  const address = shallowRef('');
  const serverProvider = shallowRef<string>();
  /** Who will answer the next turn, if that is known. */
  const provider = computed(() => {
    if (place.value === 'page') return ownModel.model ?? 'tuner';
    return prefersTuner.value ? 'tuner' : serverProvider.value;
  });
  const token = computed({
    get: () => tokens.value[address.value] ?? '',
    set: (value) => (tokens.value = { ...tokens.value, [address.value]: value }),
  });

  let located: Promise<Agent> | undefined;
  function locate(): Promise<Agent> {
    located ??= readConfig().then((server) => {
      place.value = server ? 'server' : 'page';
      [address.value, serverProvider.value] = [server?.url.href ?? '', server?.provider];
      return server ? remoteAgent(sender(server.url, () => token.value)) : inPage;
    });
    located.catch(() => (located = undefined));
    return located;
  }

  return { allowsAnalytics, prefersTuner, token, place, provider, locate };
});
