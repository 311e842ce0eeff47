import { isStoresFault } from "@/lib/extract/protocols/reply";
import { readSessionState } from "@/lib/extract/protocols/session-state";
import type { CatalogProduct } from "@/lib/run/deep-catalog";
import type { Binding, ProtocolProbe } from "@/lib/run/protocol-evidence";
import type { ProtocolClient } from "./client";
import type { ItemId, SoughtItem } from "./item-ids";
import { linesBody } from "./requests";

export interface Goods extends SoughtItem {
  currency: string | null;
}

export type Tried = Pick<ProtocolProbe, "sessions" | "not_tried">;

export const notTried = (why: string | null): Tried => ({ sessions: [], not_tried: why });
export const NO_ITEM_ID = "We found no product id to open a session with.";

/** The first sampled product that is on sale, one with an id if there is one. */
export function goodsFrom(sample: readonly CatalogProduct[]): Goods | null {
  const onSale = sample.flatMap(({ name, sku, currency, available, variants }) => {
    const variant = variants.find((each) => each.available !== false);
    if (available === false || (variants.length > 0 && !variant)) return [];
    return { name: name ?? "", variant_id: variant?.id ?? null, sku: variant?.sku ?? sku, options: [], currency };
  });
  return onSale.find(({ variant_id, sku }) => variant_id ?? sku) ?? onSale[0] ?? null;
}

/** Opens, reads and cancels one session, by the first binding that is not closed to us. */
export async function trySession(
  client: ProtocolClient,
  bindings: readonly Binding[],
  item: ItemId,
  currency: string | null,
): Promise<Tried> {
  const sessions: Tried["sessions"] = [];
  let objection: string | null = null;
  for (const binding of bindings) {
    objection = await client.objectionTo(binding);
    if (objection) continue;
    const body = linesBody(binding, [{ item: { id: item.id }, quantity: 1 }], client.marketFor(currency));
    const calls = await client.withSession(binding, body, (open) => open.read());
    const [created] = calls;
    const state = readSessionState(created?.document ?? null);
    if (state) calls.push(await client.reread(binding, state.id));
    sessions.push({ binding, item_id: item.id, is_listed: item.isListed, calls: calls.map(({ call }) => call) });
    const refusal = created?.refusal;
    if (state || !refusal || isStoresFault(refusal, item.isListed) || /^(rate|unsent)$/.test(refusal.cause)) break;
  }
  return { sessions, not_tried: sessions.length === 0 ? objection : null };
}
