import type { Log } from '../log';
import { refuse } from '../refusal';
import { RunningTurn } from './running-turn';
import { keyOf, TURN_LIMITS, type Agent, type TurnJob, type TurnLog, type TurnRef } from './turn-log';

/** The turns of one process. The Redis log runs its own node's in one of these. */
export class MemoryTurnLog implements TurnLog {
  #turns = new Map<string, RunningTurn>();
  #unsettled = new Set<RunningTurn>();
  /** Finished turns' expiry timers, oldest first. */
  #expiries = new Map<string, ReturnType<typeof setTimeout>>();
  #keptCharacters = 0;

  constructor(
    private agent: Agent,
    private log: Log,
    readonly limits = TURN_LIMITS,
  ) {}

  async start(job: TurnJob) {
    const known = this.find(keyOf(job));
    await (known ?? this.#run(job)).admitted;
    return known ? 'joined' : 'started';
  }

  async follow(ref: TurnRef, afterId: number) {
    const turn = this.find(keyOf(ref));
    await turn?.admitted;
    return turn?.record.follow(afterId, this.limits.heartbeatMs);
  }

  async stop(ref: TurnRef) {
    const turn = this.find(keyOf(ref));
    await turn?.admitted;
    turn?.stop();
    return !!turn;
  }

  find(key: string): RunningTurn | undefined {
    return this.#turns.get(key);
  }

  /** Resolves when no turn is running. */
  async drain(): Promise<void> {
    for (const turn of this.#unsettled) await turn.settled;
  }

  #run(job: TurnJob): RunningTurn {
    this.#trim(1);
    if (this.#turns.size >= this.limits.logTurns) {
      refuse('rate_limited', 'The server is very busy. Try again in a moment.');
    }
    const key = keyOf(job);
    const turn = new RunningTurn(job, this.agent, this.limits, this.log, () => this.#keep(key));
    this.#turns.set(key, turn);
    this.#unsettled.add(turn);
    turn.admitted.catch(() => this.#turns.delete(key));
    void turn.settled.then(() => this.#unsettled.delete(turn));
    return turn;
  }

  #keep(key: string): void {
    this.#keptCharacters += this.#turns.get(key)!.record.characters;
    const expiry = setTimeout(() => this.#forget(key), this.limits.keepMs);
    // A kept turn is no reason for a process to stay up. Timers are plain numbers in a Worker.
    expiry.unref?.();
    this.#expiries.set(key, expiry);
    this.#trim(0);
  }

  #trim(roomFor: number): void {
    const { logCharacters, logTurns } = this.limits;
    const isFull = () => this.#keptCharacters > logCharacters || this.#turns.size + roomFor > logTurns;
    while (isFull() && this.#expiries.size) this.#forget(this.#expiries.keys().next().value!);
  }

  #forget(key: string): void {
    const { record } = this.#turns.get(key)!;
    this.#keptCharacters -= record.characters;
    record.discard();
    clearTimeout(this.#expiries.get(key));
    this.#expiries.delete(key);
    this.#turns.delete(key);
  }
}
