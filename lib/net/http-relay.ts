import type { IncomingMessage, ServerResponse } from "node:http";
import { tooLarge } from "./failure";
import type { GuardedHttp } from "./guarded-http";
import { LIMITS } from "./limits";

export interface Outcomes {
  delivered(url: URL): void;
  failed(url: URL, error: unknown): void;
}

const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade)$/i;

/**
 * Passes a browser's plain http on. What cannot be delivered ends with a closed socket and never with a made-up
 * error page, which would be taken for the store's own.
 */
export async function relayHttp(
  request: IncomingMessage,
  response: ServerResponse,
  http: GuardedHttp,
  outcomes: Outcomes,
): Promise<void> {
  const url = URL.parse(request.url ?? "");
  if (url?.protocol !== "http:" || isPreload(request)) return void response.destroy();
  const browserLeft = new AbortController();
  response.on("close", () => response.writableFinished || browserLeft.abort());
  const fail = (error: unknown): void => {
    if (!response.destroyed) outcomes.failed(url, error);
    response.destroy();
  };
  try {
    const { method = "GET", rawHeaders } = request;
    const body = method === "GET" ? undefined : request;
    const answer = await http.send({ url, method, headers: endToEnd(rawHeaders), body, signal: browserLeft.signal });
    outcomes.delivered(url);
    response.sendDate = false;
    response.writeHead(answer.statusCode ?? 0, endToEnd(answer.rawHeaders)).flushHeaders();
    answer.on("error", fail).pipe(response);
    if (/html/i.test(answer.headers["content-type"] ?? ""))
      limitSize(answer, () => fail(tooLarge(url, LIMITS.pageBytes)));
    // It may have broken off before there was anyone to hear of it.
    if (answer.errored) fail(answer.errored);
  } catch (error) {
    fail(error);
  }
}

function limitSize(answer: IncomingMessage, onExcess: () => void): void {
  let size = 0;
  answer.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size > LIMITS.pageBytes) onExcess();
  });
}

/** A preloaded page is a navigation that nothing has checked against the scope or robots.txt. */
function isPreload({ headers }: IncomingMessage): boolean {
  return /prefetch|prerender/.test(`${headers["sec-purpose"]} ${headers.purpose}`);
}

function endToEnd(rawHeaders: string[]): string[] {
  return rawHeaders.filter((_, index) => !HOP_BY_HOP.test(rawHeaders[index - (index % 2)] ?? ""));
}
