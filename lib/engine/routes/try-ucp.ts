import { servedObject } from "@/lib/extract/protocols/reply";
import { readSessionState } from "@/lib/extract/protocols/session-state";
import { type ListedVariant, listedVariants } from "@/lib/extract/protocols/ucp-catalog";
import { bareId } from "@/lib/extract/protocols/variant-id";
import { retryAfterMs } from "@/lib/extract/retry-after";
import { withoutQuery } from "@/lib/extract/url";
import { withValues } from "@/lib/extract/variant-labels";
import { foldWords } from "@/lib/lexicon/phrases";
import type { StoreFiles } from "@/lib/run/evidence";
import type { Binding } from "@/lib/run/protocol-evidence";
import type { Goods, UcpTrial } from "@/lib/run/route-evidence";
import { type Called, type Caller, type ProtocolClient, withClient } from "../protocols/client";
import { type ItemId, idFromFeed } from "../protocols/item-ids";
import { linesBody } from "../protocols/requests";
import { manifestOf, NOTHING_TO_CALL, readUcpOffer, type UcpOffer, UNKNOWN_VERSION } from "../protocols/ucp-offer";

/** `any`: the browser saw no product and none was named, so the catalog may offer one. */
export type Sought = Goods | "any" | { unsought: string };

const NO_ID = "We could not tell which id your endpoint has for this product, so we asked for no cart.";
const lastPart = (address: string | null): string | undefined =>
  withoutQuery(address ?? "")
    .split("/")
    .findLast(Boolean);

function inCatalog(listed: readonly ListedVariant[], goods: Goods): ListedVariant | undefined {
  const byId = listed.find(({ id, sku }) => bareId(id) === goods.variant_id || (sku !== null && sku === goods.sku));
  if (byId) return byId;
  const atPage = listed.filter(({ place }) => place && lastPart(place) === lastPart(goods.url));
  const own =
    atPage.length > 0 ? atPage : listed.filter(({ productTitle }) => foldWords(productTitle) === foldWords(goods.name));
  const onSaleFirst = own.toSorted((a, b) => Number(a.available === false) - Number(b.available === false));
  const values = goods.options.map(({ value }) => value);
  return values.length === 0 || own.length === 1 ? onSaleFirst[0] : withValues(onSaleFirst, values);
}

function itemFor(binding: Binding, listed: readonly ListedVariant[], goods: Goods | "any"): ItemId | null {
  const found = goods === "any" ? listed.find(({ available }) => available !== false) : inCatalog(listed, goods);
  if (found) return { id: found.id, isListed: found.available !== false };
  return goods === "any" ? null : idFromFeed(binding, { ...goods, options: [], sku: goods.sku ?? goods.product_id });
}

/** The cart and the checkout that we may both open and cancel, and what closes the rest. */
async function openBindings(
  client: ProtocolClient,
  { bindings }: UcpOffer,
): Promise<{ holder?: Binding; checkout?: Binding; objection: string | null }> {
  const objections = await Promise.all(bindings.map((binding) => client.objectionTo(binding)));
  const open = bindings.filter((_, place) => objections[place] === null);
  const cart = open.find(({ resource }) => resource === "cart");
  const checkout =
    cart && open.find(({ resource, transport }) => resource === "checkout" && transport === cart.transport);
  return { holder: cart ?? open[0], checkout, objection: objections.find(Boolean) ?? null };
}

async function shop(
  client: ProtocolClient,
  offer: UcpOffer,
  goods: Goods | "any",
  trial: UcpTrial,
): Promise<string | null> {
  const { holder, checkout, objection } = await openBindings(client, offer);
  if (!holder) return objection ?? NOTHING_TO_CALL;
  const note = ({ resource }: Binding, made: readonly Called[]): void =>
    void trial.calls.push(...made.map(({ call }) => ({ ...call, resource })));
  const [name, currency] = goods === "any" ? [null, null] : [goods.name, goods.currency];
  const search = offer.can_search ? await client.search(holder, name, currency) : null;
  if (search) note(holder, [search]);
  const item = itemFor(holder, listedVariants(search?.document ?? {}), goods);
  if (!item) return NO_ID;
  trial.item = { id: item.id, is_listed: item.isListed };
  const body = linesBody(holder, [{ item: { id: item.id }, quantity: 1 }], client.marketFor(currency));
  let atCheckout: Called[] = [];
  const made = await client.withSession(holder, body, async ({ state, read }) => {
    if (readSessionState((await read()).document)?.line_items?.length && checkout)
      atCheckout = await client.withSession(checkout, { ...body, cart_id: state.id }, async () => null);
  });
  note(holder, made.slice(0, 2));
  note(checkout ?? holder, atCheckout);
  note(holder, made.slice(2));
  return null;
}

/** A throwaway cart and checkout at the store's endpoint. Null for a store that serves no UCP profile. */
export async function tryUcp(
  caller: Caller,
  { ucp_manifest, ucp_endpoint }: StoreFiles,
  sought: Sought,
): Promise<UcpTrial | null> {
  const { session } = caller;
  const body = ucp_manifest?.response?.body && (await session.blobs.get(ucp_manifest.response.body));
  const found = ucp_manifest && { exchange: ucp_manifest, document: servedObject(ucp_manifest, body || null) };
  if (!found || !manifestOf(found)) return null;
  const trial: UcpTrial = { not_tried: null, item: null, calls: [], resume_at: null };
  if (typeof sought === "object" && "unsought" in sought) return { ...trial, not_tried: sought.unsought };
  const offer = await readUcpOffer(session, found);
  if (!offer) return { ...trial, not_tried: UNKNOWN_VERSION };
  session.progress("routes", "Shopping through the store's UCP endpoint");
  return withClient(caller, async (client) => {
    const pace = client.paces.UCP;
    // The endpoint may already have told our GET when to come back.
    if (ucp_endpoint?.response) pace.holdFor(retryAfterMs(ucp_endpoint.response.headers, Date.now()) ?? 0);
    trial.not_tried = await shop(client, offer, sought, trial);
    if (trial.not_tried) session.progress("routes", trial.not_tried);
    return { ...trial, resume_at: pace.resumeAt > Date.now() ? new Date(pace.resumeAt).toISOString() : null };
  });
}
