import type { Failure } from "@/lib/run/exchange";
import { MEGABYTE } from "./limits";

/** Carries a failure whose kind is already known up through socket and stream code. */
export class NetFailure extends Error {
  readonly failure: Failure;

  constructor(kind: Failure["kind"], message: string) {
    super(message);
    this.failure = { kind, message };
  }
}

const BROKEN_CONNECTION = /^(ECONNRESET|ECONNABORTED|EPIPE|ETIMEDOUT|ERR_STREAM_PREMATURE_CLOSE)$/;
const MALFORMED_ANSWER = /^(HPE_|Z_|ERR__ERROR_|ERR_BROTLI)/;

export function errorCode(error: unknown): string {
  if (!(error instanceof Error)) return "unknown";
  return "code" in error && typeof error.code === "string" ? error.code : error.name;
}

/** Null for an error that the network does not explain: that is our bug, and must not pass for the store's failure. */
export function failureOf(error: unknown, host: string): Failure | null {
  if (error instanceof NetFailure) return error.failure;
  const code = errorCode(error);
  if (BROKEN_CONNECTION.test(code)) {
    return { kind: "reset", message: `${host} closed the connection before it finished answering.` };
  }
  if (MALFORMED_ANSWER.test(code)) {
    return { kind: "bad_response", message: `${host} sent an answer that cannot be read as HTTP (${code}).` };
  }
  return null;
}

export function isNoConnection({ kind }: Failure): boolean {
  return kind === "dns" || kind === "refused" || kind === "tls";
}

export function tooLarge(url: URL, maxBytes: number): NetFailure {
  const size = maxBytes >= MEGABYTE ? `${Math.round(maxBytes / MEGABYTE)} MB` : `${Math.round(maxBytes / 1024)} KB`;
  return new NetFailure("too_large", `${url.host}${url.pathname} is larger than ${size}, which is as much as we read.`);
}

export function overRequestCap(url: URL): NetFailure {
  return new NetFailure("request_cap", `${url.href} was not requested, because we had reached our limit of requests.`);
}
