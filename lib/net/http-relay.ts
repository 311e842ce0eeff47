import { Agent, type IncomingMessage, type ServerResponse, request as sendRequest } from "node:http";
import type { Socket } from "node:net";
import { portOf } from "@/lib/consent/hosts";
import { errorCode, tooLarge } from "./failure";
import type { Guard } from "./guard";
import { LIMITS } from "./limits";

export interface Outcomes {
  delivered(url: URL): void;
  failed(url: URL, error: unknown): void;
}

export interface HttpRelay {
  forward(request: IncomingMessage, response: ServerResponse): void;
  close(): void;
}

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade)$/i;

/**
 * Passes a browser's plain http on. What cannot be delivered ends with a closed socket and never with a made-up
 * error page, which would be taken for the store's own.
 */
export function createHttpRelay(guard: Guard, outcomes: Outcomes): HttpRelay {
  const reusing = guardedAgent(guard, true);
  // A kept connection may have been closed by the store, and a request that writes cannot safely be sent again.
  const fresh = guardedAgent(guard, false);

  function deliver(request: IncomingMessage, response: ServerResponse, url: URL, agent: Agent): void {
    const fail = (error: unknown): void => {
      if (!response.destroyed) outcomes.failed(url, error);
      response.destroy();
    };
    const outgoing = sendRequest({
      agent,
      host: url.hostname,
      port: portOf(url),
      method: request.method,
      path: request.url?.replace(/^http:\/\/[^/]*/i, "") || "/",
      headers: [...endToEnd(request.rawHeaders), "Connection", agent === reusing ? "keep-alive" : "close"],
      maxHeaderSize: LIMITS.headerBytes,
      // Browsers accept sloppy responses, so a store that works for its customers must work here.
      insecureHTTPParser: true,
    });
    outgoing.on("response", (answer) => {
      outcomes.delivered(url);
      passBack(answer, response, url, fail);
    });
    outgoing.on("error", (error) => {
      const wasStale = outgoing.reusedSocket && errorCode(error) === "ECONNRESET" && !response.headersSent;
      if (wasStale && !response.destroyed) deliver(request, response, url, fresh);
      else if (!response.writableEnded) fail(error);
    });
    response.on("close", () => response.writableFinished || outgoing.destroy());
    if (isRead(request)) outgoing.end();
    else request.pipe(outgoing);
  }

  return {
    forward(request, response) {
      const url = URL.parse(request.url ?? "");
      if (url?.protocol !== "http:" || isPreload(request)) return void response.destroy();
      try {
        deliver(request, response, url, isRead(request) ? reusing : fresh);
      } catch (error) {
        outcomes.failed(url, error);
        response.destroy();
      }
    },
    close() {
      reusing.destroy();
      fresh.destroy();
    },
  };
}

function guardedAgent(guard: Guard, keepAlive: boolean): Agent {
  const createConnection = (
    to: { host: string; port: number },
    done: (error: unknown, socket?: Socket) => void,
  ): void => {
    guard.connect(to.host, Number(to.port)).then((socket) => done(null, socket), done);
  };
  return Object.assign(new Agent({ keepAlive }), { createConnection });
}

function passBack(answer: IncomingMessage, response: ServerResponse, url: URL, fail: (error: unknown) => void): void {
  answer.on("error", fail);
  try {
    response.sendDate = false;
    response.writeHead(answer.statusCode ?? 0, endToEnd(answer.rawHeaders));
  } catch (error) {
    fail(error);
    return;
  }
  response.flushHeaders();
  answer.pipe(response);
  if (!/html/i.test(answer.headers["content-type"] ?? "")) return;
  let size = 0;
  answer.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > LIMITS.pageBytes) fail(tooLarge(url, LIMITS.pageBytes));
  });
}

function isRead({ method }: IncomingMessage): boolean {
  return method === "GET" || method === "HEAD";
}

/** A preloaded page is a navigation that nothing has checked against the scope or robots.txt. */
function isPreload({ headers }: IncomingMessage): boolean {
  return /prefetch|prerender/.test(`${headers["sec-purpose"]} ${headers.purpose}`);
}

function endToEnd(rawHeaders: string[]): string[] {
  return rawHeaders.filter((_, index) => !HOP_BY_HOP.test(rawHeaders[index - (index % 2)] ?? ""));
}
