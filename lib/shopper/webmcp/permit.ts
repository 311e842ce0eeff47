import { isObject, listOf, parseJson } from "@/lib/extract/json";
import { WORDS } from "@/lib/lexicon";
import type { ToolPurpose } from "@/lib/run/route-evidence";
import { wordsIn } from "./meaning";

export interface ToolRequest {
  url: string;
  method: string;
  postData?: string;
}

const ORDERING =
  /\b(orders?|pay|payments?|purchase|buy|place|complete|confirm|submit|finali[sz]e|finish|charge|book|bookings?|express|oneclick|click)\b/;
const ENDS_PURCHASE =
  /\b(place|complete|confirm|submit|finali[sz]e|create) ?(order|purchase|payment|checkout)|\b(order|checkout|cart)s? (\w+ )?(place|complete|confirm|submit|pay)\b/;
const READS = /\b(search|lookup|query|catalog|get)\b/;
const OPERATION_KEYS = /^(action|method|op|operation|operationName|type|command|intent|name|tool)$/;
const TELEMETRY = /\b(analytics|collect|track|tracking|beacon|metrics|telemetry|monorail|pixels?|rum|events?|logs?)\b/;

function addressWords(url: string): string {
  const { pathname, search } = new URL(url);
  return wordsIn(pathname + search).join(" ");
}

/** What a request's body says that it does: GraphQL's kind and fields, an RPC's method, or a form's field names. */
function operationWords(body: string): string {
  const parsed = parseJson(body);
  const messages =
    parsed === undefined ? [Object.fromEntries(new URLSearchParams(body))] : listOf(parsed).filter(isObject);
  const said = messages.flatMap(({ query, ...message }) => {
    const fields = { ...message, ...(isObject(message.params) && message.params) };
    const named = Object.entries(fields).flatMap(([key, value]) =>
      OPERATION_KEYS.test(key) ? [String(value)] : [key],
    );
    if (typeof query !== "string" || !query.includes("{")) return named;
    return /\bmutation\b/.test(query)
      ? (query.match(/\w+(?=\s*[({])/g) ?? []).filter((word) => !/^(cart|lines)$/.test(word))
      : ["query"];
  });
  return wordsIn(said.join(" ")).join(" ");
}

/** A page counts its visitors whatever a tool does, so stopping that explains nothing. */
export function isTelemetry(url: string): boolean {
  return TELEMETRY.test(addressWords(url));
}

/**
 * A tool's name is only its own word, and nobody sees what it presses. So a write is sent only where it says itself that
 * it reads or concerns the cart, or, on the way to the checkout, that it begins one; and nothing in it says order.
 */
export function mayToolSend(purpose: ToolPurpose | null, { url, method, postData = "" }: ToolRequest): boolean {
  const address = addressWords(url);
  if (/^(GET|HEAD|OPTIONS)$/.test(method)) return !ENDS_PURCHASE.test(address);
  const words = `${address} ${operationWords(postData)}`;
  if (ORDERING.test(words) || WORDS.placeOrder.within(words)) return false;
  if (WORDS.checkout.within(words) && !/\b(cart|line item) add\b/.test(words)) {
    return purpose === "checkout" && /\b(sessions?|start|begin|init|url|link)\b/.test(words);
  }
  return WORDS.cart.within(words) || READS.test(words) || (purpose === "add" && /\badd\b/.test(words));
}
