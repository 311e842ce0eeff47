import { log } from "@/lib/service/log";
import { followProgress } from "@/lib/service/runs/progress";
import { MINUTE, SECOND } from "@/lib/service/time";

/** Inside any function's time limit. The client then reconnects, and its access is checked again. */
const STREAM_LASTS_MS = 4 * MINUTE;
/** Proxies close a silent connection. */
const KEEP_ALIVE_MS = 15 * SECOND;
const LARGEST_ID = 2 ** 31 - 1;

async function* serverSentEvents(runId: string, afterId: number, signal: AbortSignal): AsyncGenerator<string, void> {
  const endsAt = Date.now() + STREAM_LASTS_MS;
  let spokeAt = Date.now();
  yield `retry: ${SECOND}\n\n`;
  for await (const item of followProgress(runId, afterId)) {
    if (item === "finished") return yield `event: finished\ndata: ${JSON.stringify({ id: runId })}\n\n`;
    if (item !== "waiting") {
      const { id, ...event } = item;
      yield `id: ${id}\ndata: ${JSON.stringify(event)}\n\n`;
    } else if (signal.aborted || Date.now() > endsAt) {
      return;
    } else if (Date.now() - spokeAt > KEEP_ALIVE_MS) {
      spokeAt = Date.now();
      yield ": waiting\n\n";
    }
  }
}

function lastSeenId(request: Request): number {
  const id = Number(request.headers.get("last-event-id") ?? new URL(request.url).searchParams.get("after"));
  return Number.isInteger(id) && id > 0 ? Math.min(id, LARGEST_ID) : 0;
}

/** A run's progress as server-sent events, from the line after the last that the client has. */
export function progressResponse(runId: string, request: Request): Response {
  const cancelled = new AbortController();
  const events = serverSentEvents(runId, lastSeenId(request), cancelled.signal);
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const next = await events.next().catch((err) => log.warn({ err, runId }, "A progress stream broke off"));
      if (cancelled.signal.aborted) return;
      if (next?.value) controller.enqueue(Buffer.from(next.value));
      else controller.close();
    },
    cancel: () => cancelled.abort(),
  });
  return new Response(body, {
    // Compression and nginx's buffer would each hold the lines back.
    headers: {
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
