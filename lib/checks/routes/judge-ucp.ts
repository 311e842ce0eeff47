import { excuseFor, isStoresFault, type Refusal, type Reply, readReply } from "@/lib/extract/protocols/reply";
import { readSessionState, type SessionState } from "@/lib/extract/protocols/session-state";
import { listedVariants } from "@/lib/extract/protocols/ucp-catalog";
import type { ReadBlob } from "@/lib/run/blobs";
import type { Goods, HeldLine, UcpTrial } from "@/lib/run/route-evidence";
import type { RouteResult, RouteStep } from "@/lib/run/route-result";
import { counted, duration, quote } from "../wording";
import { type Ending, failed, reached, undecided } from "./ending";
import { holding, type Wanted } from "./held";

type Call = UcpTrial["calls"][number] & Reply & { state: SessionState | null };
type Item = NonNullable<UcpTrial["item"]>;

const OPEN = ["incomplete", "requires_escalation", "ready_for_complete"];
const ASKS = { search: "search its catalog", create: "create a", read: "show the" };

function linesOf(state: SessionState | null): HeldLine[] | null {
  return state?.line_items?.map(({ item, quantity }) => ({ ids: [item.id], text: item.title ?? "", quantity })) ?? null;
}

function wantedOf(item: Item, goods: Goods | null, search: Call | undefined): Wanted {
  const listed = listedVariants(search?.document ?? {});
  const own = listed.find(({ id }) => id === item.id);
  const siblings = listed.filter((variant) => variant !== own && variant.productTitle === own?.productTitle);
  return {
    name: own?.productTitle ?? goods?.name ?? "",
    ids: [item.id],
    labels: own?.labels ?? goods?.options.map(({ value }) => value) ?? [],
    others: own ? siblings.map(({ id, labels }) => ({ ids: [id], labels })) : (goods?.others ?? []),
    quantity: 1,
  };
}

function refusedAt(step: RouteStep, { action, resource, exchange }: Call, refusal: Refusal, isListed: boolean): Ending {
  const ask = action === "search" ? ASKS.search : `${action === "create" ? ASKS.create : ASKS.read} ${resource}`;
  if (exchange.attempts === 0) return undecided(step, "We made no further call", exchange.failure?.message);
  const wait = refusal.retryAfterMs ? `, and told us to wait ${duration(refusal.retryAfterMs)}` : "";
  const said = `Asked to ${ask}, your endpoint ${refusal.what}${wait}`;
  const isProved = refusal.cause === "broken" ? exchange.attempts > 1 : isListed && isStoresFault(refusal, true);
  if (isProved) return failed(step, said, refusal.cause === "broken" && "It did so again after a pause");
  return undecided(
    step,
    said,
    excuseFor(isListed || refusal.cause !== "business" ? refusal : { ...refusal, cause: "item" }),
  );
}

function judgeAdd(created: Call, read: Call | undefined, wanted: Wanted, isListed: boolean): Ending | null {
  const { resource } = created;
  if (created.refusal) return refusedAt("add", created, created.refusal, isListed);
  if (!created.state) return undecided("add", `We could find no ${resource} in your endpoint's answer`);
  if (!read) return undecided("cart", `The test ended before the ${resource} was read back`);
  // The id of the session is the store's own.
  if (read.refusal) return refusedAt("cart", read, read.refusal, true);
  const lines = linesOf(read.state);
  if (!lines) return undecided("cart", `We could not read the lines of the ${resource} that your endpoint returned`);
  const { state, what } = holding(lines, wanted);
  if (state === "held") return null;
  const said = `Your endpoint created a ${resource} for ${quote(wanted.name || wanted.ids.join())}. Read back, it ${what}`;
  if (state === "unclear") return undecided("add", said);
  return isListed ? failed("add", said) : undecided("add", said, "The product id was our guess");
}

function judgeCheckout(cart: SessionState | null, checkout: Call | undefined, wanted: Wanted): Ending {
  const filled = `Read back, your ${cart ? "cart" : "checkout"} held ${quote([wanted.name, ...wanted.labels].filter(Boolean).join(", "))}`;
  const limit = "That shows that checkout can be reached, and nothing about the payment step";
  if (!checkout || checkout.refusal) {
    const refused = checkout?.refusal && refusedAt("checkout", checkout, checkout.refusal, true);
    if (refused?.outcome === "failed") return refused;
    if (cart?.continue_url)
      return reached(`${filled}, and gave an address at which the buyer goes on`, limit, refused?.summary);
    return refused ?? undecided("checkout", filled, "It gave no address to go on at, and we could ask for no checkout");
  }
  const { status, continue_url } = checkout.state ?? {};
  const kept = holding(linesOf(checkout.state) ?? [{ ids: wanted.ids, text: "", quantity: null }], wanted);
  if (kept.state === "lost" || kept.state === "wrong")
    return failed("checkout", filled, `The checkout made from it ${kept.what}`);
  if (status === "canceled") return failed("checkout", filled, "The checkout came back already cancelled");
  if (status?.startsWith("complete")) {
    return undecided(
      "checkout",
      `The checkout came back as ${quote(status)}, though we never asked to complete it. Please look for an order`,
    );
  }
  if (!OPEN.includes(status ?? "") && !continue_url)
    return undecided("checkout", filled, "We could not tell whether the checkout was open");
  return reached(`${filled}, and ${cart ? "a checkout opened for it" : "was open"}`, limit);
}

function judgeCalls({ item, not_tried }: UcpTrial, calls: readonly Call[], goods: Goods | null): Ending {
  const search = calls.find(({ action }) => action === "search");
  const created = calls.find(({ action }) => action === "create");
  if (search?.refusal && !created?.exchange.attempts) return refusedAt("find", search, search.refusal, false);
  if (!item || !created)
    return undecided(search ? "find" : null, not_tried ?? "The test ended before a cart was asked for");
  const wanted = wantedOf(item, goods, search);
  const read = calls.find(({ action }) => action === "read");
  const stop = judgeAdd(created, read, wanted, item.is_listed);
  if (stop) return stop;
  if (created.resource === "checkout") return judgeCheckout(null, read, wanted);
  const checkout = calls.find(({ action, resource }) => action === "create" && resource === "checkout");
  return judgeCheckout(read?.state?.continue_url ? read.state : created.state, checkout, wanted);
}

function shown(
  { action, resource, refusal, exchange, state, document }: Call,
  item: Item | null,
): RouteResult["calls"][number] {
  const lines = linesOf(state)?.map(({ text, ids, quantity }) => `${quantity} × ${quote(text || ids.join())}`);
  const found =
    action === "search"
      ? counted(listedVariants(document ?? {}).length, "variant")
      : lines?.join(", ") || (lines && "no lines");
  const good = [`answered ${exchange.response?.status}`, state?.status, action !== "cancel" && found]
    .filter(Boolean)
    .join(": ");
  return {
    name: action === "search" ? "search_catalog" : `${action === "read" ? "get" : action}_${resource}`,
    sent: action === "create" && item ? `1 × ${item.id}` : null,
    answer: `${refusal?.what ?? good}${exchange.attempts > 1 ? `, on try ${exchange.attempts}` : ""}`,
    ok: !refusal,
  };
}

/** From the saved answers alone. */
export function judgeUcp(
  trial: UcpTrial,
  goods: Goods | null,
  readBlob: ReadBlob,
): Ending & Pick<RouteResult, "calls"> {
  const calls = trial.calls.map((call): Call => {
    const body = call.exchange.response?.body;
    const reply = readReply(call.exchange, body ? readBlob(body) : null, call.transport);
    return { ...call, ...reply, state: readSessionState(reply.document) };
  });
  const made = calls.filter(({ exchange }) => exchange.attempts > 0);
  return { ...judgeCalls(trial, calls, goods), calls: made.map((call) => shown(call, trial.item)) };
}
