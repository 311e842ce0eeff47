import { answerText } from "@/lib/extract/answer";
import { detectChallenge } from "@/lib/extract/challenge";
import type { Exchange } from "@/lib/run/exchange";
import type { Verdict } from "@/lib/run/trace";
import { type ReadPage, readPage } from "./passages";

export interface Setback {
  verdict: Extract<Verdict, "store_refused" | "page_failed" | "not_established">;
  detail: string;
}

/** A policy is stated within this many paragraphs of one section, whatever lists follow it. */
const MOST_PARAGRAPHS = 300;
const REFUSING_STATUSES = [401, 403, 407, 429, 451];
/** Our own limits, which say nothing of the store. */
const OUR_LIMITS = ["too_large", "unreadable_coding", "bad_url", "private_address", "out_of_scope", "request_cap"];

/** A page that was fetched for a trace, or why it cannot be read. */
export function readFetched(
  { url, final_url, response, failure }: Exchange,
  body: Uint8Array | null,
): ReadPage | Setback {
  const path = URL.parse(url)?.pathname ?? url;
  if (!response) {
    const { kind = "", message = "" } = failure ?? {};
    const verdict = kind.startsWith("robots")
      ? "store_refused"
      : OUR_LIMITS.includes(kind)
        ? "not_established"
        : "page_failed";
    return { verdict, detail: `We could not read ${path}. ${message}` };
  }
  const { status, headers } = response;
  if (detectChallenge({ status, headers, body })) {
    return { verdict: "store_refused", detail: `A bot check stands before ${path}.` };
  }
  if (status >= 300) {
    const verdict = REFUSING_STATUSES.includes(status) ? "store_refused" : "page_failed";
    return { verdict, detail: `${path} answered with error ${status}.` };
  }
  if (!/html|text\/plain|^$/.test(headers["content-type"] ?? "")) {
    return { verdict: "not_established", detail: `${path} is not a web page, so we did not read it.` };
  }
  return readPage(answerText({ headers, body }), final_url, MOST_PARAGRAPHS);
}
