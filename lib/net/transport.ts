import { once } from "node:events";
import type { Socket } from "node:net";
import { Agent, type buildConnector } from "undici";
import { isIpAddress, withoutBrackets } from "@/lib/consent/hosts";
import { errorCode, NetFailure, tooLarge } from "./failure";
import type { Guard } from "./guard";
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
  close(): Promise<void>;
}

export function createTransport(guard: Guard, limits: Limits, signal?: AbortSignal): Transport {
  const agent = new Agent({
    maxHeaderSize: limits.headerBytes,
    connect(options, done): void {
      openSocket(guard, options, limits).then(
        (socket) => done(null, socket),
        (error: Error) => done(error, null),
      );
    },
  });

  async function send(request: HopRequest): Promise<HopResponse> {
    signal?.throwIfAborted();
    const ending = new AbortController();
    const stop = (): void => ending.abort(signal?.reason);
    const late = `${request.url.host} did not finish answering within ${limits.requestMs / 1000} seconds.`;
    const timer = setTimeout(() => ending.abort(new NetFailure("timeout", late)), limits.requestMs);
    signal?.addEventListener("abort", stop);
    try {
      // undici notices an abort only once it has a connection, so it is not left to decide when we stop waiting.
      const ended = once(ending.signal, "abort").then(() => Promise.reject(ending.signal.reason));
      return await Promise.race([exchange(agent, request, ending.signal), ended]);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      ending.abort();
    }
  }

  return { send, close: () => agent.destroy() };
}

async function exchange(agent: Agent, request: HopRequest, signal: AbortSignal): Promise<HopResponse> {
  const { url, method, maxBytes } = request;
  const {
    statusCode: status,
    headers,
    body,
  } = await agent.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method,
    headers: { "accept-encoding": "gzip, deflate, br", ...request.headers },
    body: request.body,
    signal,
  });
  body.on("error", () => null);
  if (maxBytes === 0 || redirectTarget({ status, headers }) !== null) {
    return { status, headers, body: null, truncated: false };
  }
  const { bytes, truncated } = await readBody(body, String(headers["content-encoding"] ?? ""), maxBytes);
  if (truncated && !request.truncate) throw tooLarge(url, maxBytes);
  return { status, headers, body: bytes, truncated };
}

async function openSocket(guard: Guard, options: buildConnector.Options, limits: Limits): Promise<Socket> {
  const isSecure = options.protocol === "https:";
  const host = withoutBrackets(options.hostname);
  const plain = await guard.connect(host, Number(options.port) || (isSecure ? 443 : 80));
  if (!isSecure) return plain;
  const { connect } = await import("node:tls");
  const servername = isIpAddress(host) ? undefined : host;
  const socket = connect({ socket: plain, host, servername, ALPNProtocols: ["http/1.1"] });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(limits.connectMs) });
    return socket;
  } catch (error) {
    socket.destroy();
    throw new NetFailure("tls", `No secure connection to ${host} could be made (${errorCode(error)}).`);
  }
}
