import { WORDS } from "@/lib/lexicon";
import type { OutgoingRequest } from "../browser/navigation-gate";
import { addressParts } from "../view/names";
import { keysOf, operationOf, routeOf, type Sent, wordsOf } from "./request-words";
import { ADDS, MAY_ORDER, saysCart } from "./steps";

const LOOKUP =
  /^(get\b.*|search|query|queries|products?|catalog\w*|list\w*|filter|collections?|variants?|variations?|refresh|prices?|stock|availability|render|countr(y|ies)\b.*|states|regions|salutations?)$/;
const COUNTS_VISITS =
  /\b(track(ing|er)?|analytics|beacon|pixel|metrics|telemetry|gtag|gtm|rum|monorail|sentry|vitals|stats|insights|posthog|matomo|cdn cgi|(api|g) collect|(events?|logs?)$)\b/;
/** These may also stand in a product's name, so they count only as an address's last step. */
const REPORTS = /^(ingest|replay|monitoring|spans|heartbeat)$/;
const ASIDE =
  /\b(loyalty|points|rewards?|collect|events?|logs?|reviews?|chat|wishlist|recommend\w*|newsletter|consent)\b/;
const GOODS_KEY = /\b(qty|quantity|variant|variation|sku|product|item|items|merchandise)\b/;

export function namesCart({ url, body }: Sent): boolean {
  const keys = [...keysOf(body), ...keysOf(url.split("?")[1] ?? "")];
  return [...routeOf(url), ...operationOf(body)].some(saysCart) || keys.some((key) => ADDS.test(key));
}

/** A script's POST that only asks for products, prices or a part of the page. */
export function looksUp(request: OutgoingRequest): boolean {
  const said = wordsOf(request);
  return (
    request.type !== "Document" &&
    (LOOKUP.test(said.at(-1) ?? "") || said.includes("csrf")) &&
    !said.some((words) => WORDS.orderWord.within(words) || MAY_ORDER.test(words))
  );
}

function subjectOf({ url, body }: Sent): string {
  // A store's own name says nothing of what it is asked.
  const host = URL.parse(url)?.hostname.split(".").slice(0, -2).join(" ").replaceAll("-", " ");
  return [host, ...addressParts(url.replace(/\?.*/, "")), ...operationOf(body)].join(" ");
}

/** Unlike other asides, such as spending points or "click and collect", this can be no way to buy. */
export function countsVisits(request: Sent): boolean {
  const [first = ""] = routeOf(request.url).filter((part) => saysCart(part) || COUNTS_VISITS.test(part));
  const reports = REPORTS.test(routeOf(request.url).at(-1) ?? "") && operationOf(request.body).length === 0;
  return (reports || COUNTS_VISITS.test(subjectOf(request))) && !saysCart(first);
}

/** What a request is about, so that its failure is held only against the action that it belongs to. */
export function topicOf(request: Sent): "purchase" | "aside" | "unknown" {
  const words = subjectOf(request);
  if (ASIDE.test(words) || countsVisits(request)) return "aside";
  const sendsGoods =
    request.method !== "GET" && (/\badd\b/.test(words) || keysOf(request.body).some((key) => GOODS_KEY.test(key)));
  return namesCart(request) || sendsGoods ? "purchase" : "unknown";
}
