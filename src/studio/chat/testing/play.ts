import { effects } from '../../../effects/registry';
import { applyPatch } from '../../../params/apply-patch';
import { defaultsOf } from '../../../params/spec';
import { buildRequest } from '../build-request';
import { playTurn } from '../play-turn';
import { createTurn } from '../transcript/turn';
import { TIMING } from '../../../agent/client/backoff';

export const QUICK = { ...TIMING, firstPause: 1, longestPause: 4 };

export const sendTo = (url) => (path, init) => fetch(`${url}/${path}`, init);

export const newTurn = (text = 'calmer') => createTurn('beam', { text }, defaultsOf(effects.beam.spec));

/** Runs a turn as the Studio does, on a look of its own. `ended` gives the turn and the look. */
export function play(agent, turn = newTurn()) {
  const stopper = new AbortController();
  const activity = {};
  let values = turn.before;
  const apply = (patch) => {
    const result = applyPatch(effects.beam.spec, values, patch);
    values = result.values;
    return result;
  };
  const events = agent({ turnId: turn.id, request: buildRequest(turn, []) }, stopper.signal);
  const ended = playTurn(turn, events, { edit: { apply }, activity, onProgress() {} });
  return {
    turn,
    activity,
    ended: ended.then(() => ({ ...turn, values })),
    stop() {
      turn.state = 'stopped';
      stopper.abort();
    },
  };
}
