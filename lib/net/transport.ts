import { NetFailure, tooLarge } from "./failure";
import type { Guard } from "./guard";
import { createGuardedHttp, type GuardedHttp } from "./guarded-http";
import type { Limits } from "./limits";
import { readBody } from "./read-body";
import { redirectTarget } from "./redirects";
import type { ReceivedHeaders } from "./saved-headers";

export interface HopRequest {
  url: URL;
  method: "GET" | "POST" | "PUT" | "DELETE";
  headers: Record<string, string>;
  body?: string;
  /** 0 reads the headers only. */
  maxBytes: number;
  /** Keep the first `maxBytes` of a longer body instead of failing. */
  truncate: boolean;
}

export interface HopResponse {
  status: number;
  headers: ReceivedHeaders;
  body: Uint8Array | null;
  truncated: boolean;
}

/** Sends single requests through the guard. It follows no redirect and knows nothing of scope or robots.txt. */
export interface Transport {
  send(request: HopRequest): Promise<HopResponse>;
  close(): void;
}

export function createTransport(guard: Guard, limits: Limits, signal?: AbortSignal): Transport {
  const http = createGuardedHttp(guard);

  async function send(request: HopRequest): Promise<HopResponse> {
    signal?.throwIfAborted();
    const ending = new AbortController();
    const stop = (): void => ending.abort(signal?.reason);
    const late = `${request.url.host} did not finish answering within ${limits.requestMs / 1000} seconds.`;
    const timer = setTimeout(() => ending.abort(new NetFailure("timeout", late)), limits.requestMs);
    signal?.addEventListener("abort", stop);
    try {
      return await exchange(http, request, ending.signal);
    } catch (error) {
      throw ending.signal.aborted ? ending.signal.reason : error;
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
  }

  return { send, close: http.close };
}

async function exchange(http: GuardedHttp, request: HopRequest, signal: AbortSignal): Promise<HopResponse> {
  const { url, maxBytes } = request;
  const sent = { host: url.host, "accept-encoding": "gzip, deflate, br", ...request.headers };
  const answer = await http.send({ ...request, headers: sent, signal });
  const head = { status: answer.statusCode ?? 0, headers: answer.headersDistinct };
  try {
    if (maxBytes === 0 || redirectTarget(head) !== null) return { ...head, body: null, truncated: false };
    const { bytes, truncated } = await readBody(answer, answer.headers["content-encoding"] ?? "", maxBytes);
    // A body with no stated length seems to end when we close its connection.
    signal.throwIfAborted();
    if (truncated && !request.truncate) throw tooLarge(url, maxBytes);
    return { ...head, body: bytes, truncated };
  } finally {
    // A connection can be used again only when its answer came whole.
    if (answer.complete) answer.resume();
    else answer.destroy();
  }
}
