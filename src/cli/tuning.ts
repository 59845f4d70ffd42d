import { isLast, type ChatEvent } from '../agent/client/events';
import { remoteAgent, type Agent } from '../agent/client/remote';
import type { TurnRequest } from '../agent/protocol';
import { randomId, runTurn } from '../agent/run-turn';
import { chooseProvider, setting, type Environment } from '../agent/settings';
import { describeChange } from '../effects/describe';
import { effects, type EffectId } from '../effects/registry';
import { applyCheckedPatch } from '../params/core-check/checked-patch';
import { createLook, type Look } from '../params/look';
import { quote } from '../params/typed-text';
import { changesBetween } from '../params/values';
import { readTurnRequest } from '../server/http/turn-request';

const CUT_OFF = 'The connection was lost before the reply ended.';

/** The agent of the server at `url`, or else the one that the settings name, in this process. */
export async function agentFor(env: Environment, url?: URL): Promise<Agent> {
  if (!url) {
    const provider = await chooseProvider(env);
    return ({ turnId, request }, signal) => runTurn({ ...request!, turnId }, { provider, signal });
  }
  const token = setting(env, 'SHEEN_TOKEN');
  const signIn = token && { authorization: `Bearer ${token}` };
  return remoteAgent((path, init) =>
    fetch(new URL(path, url), { ...init, headers: { ...init.headers, ...signIn } }),
  );
}

/** One request for changes to one look. */
export class Tuning {
  /** With every patch so far. */
  look: Look<EffectId>;
  readonly notes: string[] = [];
  #before: Look<EffectId>;
  #request: TurnRequest;

  /** Throws `Refused` for a request that no agent would take. */
  constructor(look: Look<EffectId>, text: string, locked: readonly string[]) {
    this.look = this.#before = look;
    const messages = [{ role: 'user', text }];
    this.#request = readTurnRequest({ library: look.effect, params: look.values, messages, locked });
  }

  /** "Duration 1.96 → 3.2 s" */
  get changes(): string[] {
    const changes = changesBetween(this.#before.values, this.look.values);
    return changes.map((change) => describeChange(effects[this.look.effect], change));
  }

  /** The turn's events, each patch as it was applied. The last is always one `done` or `error`. */
  async *run(agent: Agent, signal: AbortSignal): AsyncGenerator<ChatEvent> {
    for await (const event of agent({ turnId: randomId(), request: this.#request }, signal)) {
      if (event.type === 'link') continue;
      yield event.type === 'params' ? { ...event, patch: this.#apply(event.patch) } : event;
      if (isLast(event)) return;
    }
    yield signal.aborted
      ? { type: 'done', stopped: true }
      : { type: 'error', code: 'cut_off', message: CUT_OFF, retryable: true };
  }

  /** A server's patch is checked like any other. */
  #apply(patch: unknown) {
    const { effect, values } = this.look;
    const result = applyCheckedPatch(effects[effect].spec, values, patch, { locked: this.#request.locked! });
    for (const { key, reason } of result.rejected) this.notes.push(`Skipped ${quote(key)}: it ${reason}.`);
    if (result.applied.core) this.notes.push('The new core has not been compiled. Check it in the Studio.');
    if (result.applied.paused) this.notes.push('A saved look always plays, so it was not paused.');
    this.look = createLook(effect, result.values, this.look);
    return result.applied;
  }
}
