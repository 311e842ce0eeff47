import { once } from "node:events";
import { Agent, type ClientRequest, type IncomingMessage, type RequestOptions, request } from "node:http";
import type { Socket } from "node:net";
import { Readable } from "node:stream";
import { isIpAddress, portOf, withoutBrackets } from "@/lib/consent/hosts";
import { errorCode, NetFailure } from "./failure";
import type { Guard } from "./guard";
import { LIMITS } from "./limits";

export interface OutgoingRequest {
  url: URL;
  method: string;
  headers: RequestOptions["headers"];
  body?: string | Readable;
  /** Ends the request at any stage, also while its body is being read. */
  signal: AbortSignal;
}

/** HTTP/1.1 over the guard's connections, for our own fetches and the browser's plain http alike. */
export interface GuardedHttp {
  /** Resolves when the headers have come. */
  send(outgoing: OutgoingRequest): Promise<IncomingMessage>;
  close(): void;
}

export function createGuardedHttp(guard: Guard): GuardedHttp {
  const agents = new Map<string, Agent>();

  function start(outgoing: OutgoingRequest, keepAlive: boolean): ClientRequest {
    const { url, method, headers, body } = outgoing;
    const key = `${url.origin} ${keepAlive}`;
    const agent = agents.get(key) ?? guardedAgent(guard, url, keepAlive);
    agents.set(key, agent);
    const sending = request({
      agent,
      method,
      headers,
      setHost: false,
      path: url.pathname + url.search,
      maxHeaderSize: LIMITS.headerBytes,
      // Browsers accept sloppy responses, so a store that works for its customers must work here.
      insecureHTTPParser: true,
    });
    return body instanceof Readable ? body.pipe(sending) : sending.end(body);
  }

  async function attempt(outgoing: OutgoingRequest, keepAlive: boolean): Promise<IncomingMessage> {
    const { signal } = outgoing;
    signal.throwIfAborted();
    const sending = start(outgoing, keepAlive).on("error", () => null);
    signal.addEventListener("abort", () => sending.destroy(), { once: true });
    try {
      const [answer] = await once(sending, "response", { signal });
      return answer.on("error", () => null);
    } catch (error) {
      signal.throwIfAborted();
      if (sending.reusedSocket && errorCode(error) === "ECONNRESET") return attempt(outgoing, false);
      throw error;
    }
  }

  return {
    // The store may just have closed a kept connection. A read is then sent again; a write never takes that risk.
    send: (outgoing) => attempt(outgoing, outgoing.method === "GET" && outgoing.body === undefined),
    close() {
      for (const agent of agents.values()) agent.destroy();
    },
  };
}

/** An agent for one origin, which can open a connection in no other way. */
function guardedAgent(guard: Guard, url: URL, keepAlive: boolean): Agent {
  const createConnection = (_options: unknown, done: (error: unknown, socket?: Socket) => void): void => {
    openSocket(guard, url).then((socket) => done(null, socket), done);
  };
  return Object.assign(new Agent({ keepAlive }), { createConnection });
}

async function openSocket(guard: Guard, url: URL): Promise<Socket> {
  if (url.protocol !== "https:") return guard.connect(url.hostname, portOf(url));
  const [plain, { connect }] = await Promise.all([guard.connect(url.hostname, portOf(url)), import("node:tls")]);
  const host = withoutBrackets(url.hostname);
  const servername = isIpAddress(host) ? undefined : host;
  const socket = connect({ socket: plain, host, servername, ALPNProtocols: ["http/1.1"] });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(LIMITS.connectMs) });
    return socket;
  } catch (error) {
    socket.destroy();
    throw new NetFailure("tls", `No secure connection to ${host} could be made (${errorCode(error)}).`);
  }
}
