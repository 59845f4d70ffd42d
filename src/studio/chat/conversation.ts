import { defineStore } from 'pinia';
import { computed, shallowReactive, shallowRef, watch } from 'vue';
import type { TurnRequest } from '../../agent/protocol';
import { TurnError } from '../../agent/provider';
import type { EffectId } from '../../effects/registry';
import { sameValue } from '../../params/values';
import { vetCore } from '../core/vet';
import { useLooksStore, type AgentEdit } from '../looks/store';
import { useAgentStore } from './agent-store';
import { buildRequest } from './build-request';
import { playTurn, type Activity } from './play-turn';
import { pendingMark, savedRef } from './saved-ref';
import {
  createTurn,
  MOST_REPAIRS,
  withoutImages,
  type Attachment,
  type Prompt,
  type Turn,
} from './transcript/turn';
import { useTranscript } from './transcript/use-transcript';
import { changesOf } from './transcript/wording';

const REPAIR_REQUEST = 'The core that you wrote failed in my browser. Please fix it.';
const NOT_LOADED = new TurnError(
  'internal',
  'Part of the Studio could not be loaded. Check your connection.',
  true,
);

function setUp(effect: EffectId) {
  const looks = useLooksStore();
  const agents = useAgentStore();
  const transcript = useTranscript(effect);
  const { earlier, latest, isLoaded } = transcript;
  const draft = savedRef(`draft.${effect}`, 'your unsent message', '');
  const isPending = pendingMark(effect);
  const attachments = shallowRef<Attachment[]>([]);
  const activity = shallowRef<Activity>({});
  const isRunning = computed(() => latest.value?.state === 'running');

  async function run(turn: Turn, edit: AgentEdit, request?: TurnRequest): Promise<void> {
    const stopper = new AbortController();
    activity.value = shallowReactive<Activity>({});
    // A second tab may follow the turn too, and must not pay for a second repair.
    const isOwn = !!request || isPending.value;
    isPending.value = isOwn;
    // Stop only sets the state, so the turn ends at once whatever the network is doing.
    watch(
      () => turn.state,
      (state) => {
        if (state === 'stopped') stopper.abort();
        const after = edit.end();
        if (changesOf(turn).length) turn.after = after;
        isPending.value = false;
      },
      { once: true, flush: 'sync' },
    );
    const context = { edit, activity: activity.value, onProgress: transcript.saveSoon };
    try {
      const agent = await agents.locate();
      const events = agent({ turnId: turn.id, request, lastEventId: turn.lastEventId }, stopper.signal);
      await playTurn(turn, events, { ...context, checkCore: (source) => vetCore(effect, source) });
    } catch (fault) {
      const { code, message, retryable } = fault instanceof TurnError ? fault : NOT_LOADED;
      if (turn.state === 'running') [turn.failure, turn.state] = [{ code, message, retryable }, 'failed'];
    }
    if (turn.state === 'done') turn.prompt = withoutImages(turn.prompt);
    // A turn in another tab's page looks cut off from here, though that tab may be finishing it.
    if (isOwn || agents.place === 'server') transcript.save(turn);

    const attempt = (turn.prompt.repair?.attempt ?? 0) + 1;
    if (isOwn && turn.state === 'done' && turn.failedCore && attempt <= MOST_REPAIRS) {
      await send({ text: REPAIR_REQUEST, repair: { ...turn.failedCore, attempt } });
    }
  }

  async function send(prompt: Prompt, replaced?: Turn): Promise<void> {
    if (!isLoaded.value || isRunning.value) return;
    const edit = looks.beginAgentEdit(effect);
    // Asking twice for "slower" must not slow it twice.
    const toTakeBack = (replaced ? changesOf(replaced) : []).filter(({ key, to }) =>
      sameValue(edit.before[key], to),
    );
    if (toTakeBack.length) edit.apply(Object.fromEntries(toTakeBack.map(({ key, from }) => [key, from])));

    const turn = transcript.add(createTurn(effect, prompt, looks.values[effect], latest.value), replaced);
    await run(turn, edit, {
      ...buildRequest(turn, earlier.value),
      locked: edit.locked.length ? [...edit.locked] : undefined,
      analytics: agents.allowsAnalytics ? undefined : false,
      provider: agents.prefersTuner ? 'tuner' : undefined,
    });
  }

  function stop(): void {
    if (!isRunning.value) return;
    latest.value!.state = 'stopped';
    transcript.save();
  }

  const retry = () => latest.value && send(latest.value.prompt, latest.value);

  function clear(): () => void {
    stop();
    return transcript.clear();
  }

  void transcript.loading.then(() => {
    for (const turn of earlier.value) if (turn.state === 'running') turn.state = 'cut';
    if (isRunning.value) void run(latest.value!, looks.beginAgentEdit(effect));
    else isPending.value = false;
  });

  return { ...transcript, draft, attachments, activity, isRunning, send, stop, retry, clear };
}

/** One effect's chat. It carries on while another effect or tab is showing. */
export const useConversation = (effect: EffectId) => defineStore(`chat/${effect}`, () => setUp(effect))();

export type Conversation = ReturnType<typeof useConversation>;
