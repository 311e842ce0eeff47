import type { JsonObject } from "@/lib/extract/json";
import type { Graph } from "@/lib/extract/markup/graph";
import { readMarkup } from "@/lib/extract/markup/markup";
import { ownCandidates } from "@/lib/extract/markup/own-product";
import { oncePerPage } from "@/lib/extract/page";
import { readLayout } from "@/lib/extract/shown/layout";

type MarkedUp = Record<"material" | "shipping" | "returns", string | null>;

function shippingTerms(graph: Graph, details: JsonObject): string | null {
  const [rate] = graph.things(details, "shippingRate");
  const amount = rate && graph.text(rate, "value");
  return amount ? `Shipping rate: ${amount} ${graph.text(rate, "currency") ?? ""}`.trim() : null;
}

function returnTerms(graph: Graph, policy: JsonObject): string | null {
  if (/NotPermitted/i.test(graph.text(policy, "returnPolicyCategory") ?? "")) return "Returns are not permitted";
  const days = graph.text(policy, "merchantReturnDays");
  return days && `Return window: ${days} days`;
}

/** What the structured data of the page's own product says beyond its name, price and stock. */
export const readMarkedUp = oncePerPage((page): MarkedUp => {
  const found: MarkedUp = { material: null, shipping: null, returns: null };
  for (const { graph, thing, offers } of ownCandidates(page, readLayout(page), readMarkup(page).candidates)) {
    for (const holder of [thing, ...offers.flatMap((offer) => [offer.product, offer.thing])]) {
      const [[details], [policy]] = [
        graph.things(holder, "shippingDetails"),
        graph.things(holder, "hasMerchantReturnPolicy"),
      ];
      found.material ??= graph.text(holder, "material");
      found.shipping ??= details ? shippingTerms(graph, details) : null;
      found.returns ??= policy ? returnTerms(graph, policy) : null;
    }
  }
  return found;
});
