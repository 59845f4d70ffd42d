import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TurnRequest } from '../../src/agent/protocol';

/** One turn on the mock server. A script decides what it sends, and how its connection fails. */
export class MockTurn {
  /** False makes it a bare server: no ids, and no resuming or stopping. */
  hasIds = true;
  isStopped = false;
  /** What the next attempts to resume get instead of a stream: an HTTP status, or a dropped connection. */
  resumeFaults: (number | 'drop')[] = [];
  /** Replays from the start, whatever `Last-Event-ID` says. */
  ignoresLastEventId = false;

  #frames: string[] = [];
  #hasEnded = false;
  #readers = new Set<ServerResponse>();

  constructor(
    readonly request: TurnRequest,
    response: ServerResponse,
  ) {
    this.#readers.add(response);
  }

  /** Logs the events, and writes them to whoever is listening. */
  send(...events: Record<string, unknown>[]): this {
    for (const event of events) {
      if (this.#hasEnded) break;
      const id = this.hasIds ? `id: ${this.#frames.length + 1}\n` : '';
      this.#frames.push(`${id}data: ${JSON.stringify(event)}\n\n`);
      this.write(this.#frames.at(-1)!);
      this.#hasEnded = ['done', 'stop', 'error'].includes(event.type as string);
      if (this.#hasEnded) this.close();
    }
    return this;
  }

  start = (provider = 'mock-model') => this.send({ type: 'start', turnId: this.request.turnId, provider });
  text = (...pieces: string[]) => this.send(...pieces.map((text) => ({ type: 'text', text })));
  patch = (patch: unknown) => this.send({ type: 'params', patch });
  done = (fields: object = {}) => this.send({ type: 'done', ...fields });

  /** Sends the text a few characters at a time. */
  async type(text: string, pause = 15): Promise<void> {
    for (const piece of text.match(/.{1,4}/gs) ?? []) {
      if (this.#hasEnded) return;
      this.text(piece);
      await sleep(pause);
    }
  }

  /** Writes bytes as they are, and logs nothing. */
  write(bytes: string | Uint8Array): this {
    for (const reader of this.#readers) {
      if (!reader.headersSent) reader.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' });
      reader.write(bytes);
    }
    return this;
  }

  /** Answers with JSON or HTML instead of a stream. */
  refuse(status: number, body: object | string): void {
    const [type, text] =
      typeof body === 'string' ? ['text/html', body] : ['application/json', JSON.stringify(body)];
    this.#letGo((reader) => reader.writeHead(status, { 'content-type': type }).end(text));
  }

  /** Ends the response in good order, though the turn may not have. */
  close = () => this.#letGo((reader) => reader.end());
  /** Breaks the connection, once what was written has gone out. */
  drop = () => this.#letGo((reader) => setImmediate(() => reader.socket?.end()));
  /** Leaves the connection open, and never writes to it again. */
  goSilent = () => this.#letGo(() => {});

  resume(response: ServerResponse, lastEventId: number): void {
    const fault = this.resumeFaults.shift();
    if (fault === 'drop')
      return void response.writeHead(200, { 'content-type': 'text/event-stream' }).end(':');
    if (fault) return void response.writeHead(fault, { 'content-type': 'text/html' }).end('<h1>Trouble</h1>');
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`:\n\n${this.#frames.slice(this.ignoresLastEventId ? 0 : lastEventId).join('')}`);
    if (this.#hasEnded) response.end();
    else this.#readers.add(response);
  }

  stop(): void {
    this.isStopped = true;
    this.done({ stopped: true, usage: { costUsd: 0.004 } });
  }

  #letGo(end: (reader: ServerResponse) => unknown): this {
    this.#readers.forEach(end);
    this.#readers.clear();
    return this;
  }
}
