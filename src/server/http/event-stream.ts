import type { Batches, LoggedEvent } from '../turns/turn-log';

export const STREAM_HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

const HEARTBEAT = ': waiting\n\n';
const encoder = new TextEncoder();

export type Framer = (event: LoggedEvent) => string;

export const frameWithId: Framer = ({ id, data }) => `id: ${id}\ndata: ${data}\n\n`;

/** Takes a batch only when the connection wants more, so nothing queues up for a slow reader. */
export function encodeBatches(batches: Batches, frame: Framer, onClose?: (wasCut: boolean) => void) {
  let isOpen = true;
  const close = (wasCut: boolean) => {
    if (isOpen) onClose?.(wasCut);
    isOpen = false;
  };
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        // A log that fails cuts the stream, and the client resumes.
        const batch = (await batches.next().catch(() => undefined))?.value;
        if (!isOpen) return;
        if (batch) return controller.enqueue(encoder.encode(batch.map(frame).join('') || HEARTBEAT));
        close(false);
        controller.close();
      },
      cancel() {
        close(true);
        batches.return().catch(() => {});
      },
    },
    { highWaterMark: 0 },
  );
}
