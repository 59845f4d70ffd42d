import type { Context } from 'hono';
import type { Batches, LoggedEvent } from '../turns/turn-log';

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};
const HEARTBEAT = ': waiting\n\n';
const encoder = new TextEncoder();

export type Framer = (event: LoggedEvent) => string;

export const frameWithId: Framer = ({ id, data }) => `id: ${id}\ndata: ${data}\n\n`;

/** Takes a batch only when the connection wants more, so nothing queues up for a slow reader. */
export function eventStream(c: Context, batches: Batches, frame: Framer, onClose: () => void): Response {
  let isOpen = true;
  const close = () => {
    if (isOpen) onClose();
    isOpen = false;
  };
  const source = {
    async pull(controller: ReadableStreamDefaultController<Uint8Array>) {
      // A log that fails cuts the stream, and the client resumes.
      const batch = (await batches.next().catch(() => undefined))?.value;
      if (!isOpen) return;
      if (batch) return controller.enqueue(encoder.encode(batch.map(frame).join('') || HEARTBEAT));
      close();
      controller.close();
    },
    cancel() {
      close();
      batches.return().catch(() => {});
    },
  };
  return c.body(new ReadableStream(source, { highWaterMark: 0 }), 200, HEADERS);
}
