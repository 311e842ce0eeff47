import { readAvailability } from "@/lib/extract/availability";
import type { JsonObject } from "@/lib/extract/json";
import { type Graph, typesOf } from "./graph";
import { readMarkupCurrency, readMarkupPrice } from "./values";

export interface Variant {
  name: string | null;
  sku: string | null;
  price: string | null;
  currency: string | null;
  availability: string | null;
  url: string | null;
  /** The top of a range that starts at `price`. */
  highPrice: string | null;
  /** Its size, colour and the like, where the markup gives them. */
  options: string[];
}

export interface Offer extends Variant {
  /** As the markup spells them, readable or not. */
  written: { price: string | null; currency: string | null; availability: string | null };
  /** It gives a range of prices instead of one. */
  aggregate: boolean;
  thing: JsonObject;
  product: JsonObject;
}

const VARIES_BY = ["size", "color"];

/** The offers of a product and of its variants. */
export function readOffers(graph: Graph, product: JsonObject, variants: readonly JsonObject[]): Offer[] {
  return [product, ...variants].flatMap((owner) => {
    const offers = graph.things(owner, "offers").flatMap((offer) => withInnerOffers(graph, offer));
    // Some themes put the offer's properties on the product itself.
    const flat = offers.length === 0 && graph.text(owner, "price", "availability") !== null;
    return (flat ? [owner] : offers).map((offer) => readOffer(graph, offer, owner));
  });
}

function withInnerOffers(graph: Graph, offer: JsonObject): JsonObject[] {
  // WooCommerce sometimes writes a list as an object with numbered keys.
  const inner = [...graph.things(offer, "offers"), ...graph.things(offer, "0")];
  const shared = { priceCurrency: offer.priceCurrency, availability: offer.availability };
  return inner.some((one) => graph.text(one, "price", "priceSpecification") !== null || "priceSpecification" in one)
    ? inner.map((one) => ({ ...shared, ...one }))
    : [offer];
}

function readOffer(graph: Graph, thing: JsonObject, product: JsonObject): Offer {
  const specification = activeSpecification(graph, thing);
  const specified = specification && graph.text(specification, "price", "minPrice");
  const prices = [graph.text(thing, "price"), specified, graph.text(thing, "lowPrice"), graph.text(thing, "highPrice")];
  const written = {
    price: prices.find(readMarkupPrice) ?? prices.find(Boolean) ?? null,
    currency: graph.text(thing, "priceCurrency", "currency") ?? graph.text(specification ?? product, "priceCurrency"),
    availability: graph.text(thing, "availability") ?? graph.text(product, "availability"),
  };
  const item = graph.things(thing, "itemOffered")[0] ?? {};
  return {
    name: graph.text(thing, "name") ?? graph.text(item, "name") ?? graph.text(product, "name"),
    sku: graph.text(thing, "sku") ?? graph.text(item, "sku") ?? graph.text(product, "sku"),
    price: readMarkupPrice(written.price),
    highPrice: readMarkupPrice(graph.text(thing, "highPrice")),
    options: VARIES_BY.flatMap((property) => graph.text(item, property) ?? graph.text(product, property) ?? []),
    currency: readMarkupCurrency(written.currency),
    availability: readAvailability(written.availability),
    url: graph.text(thing, "url") ?? graph.text(product, "url"),
    written,
    aggregate: typesOf(thing).includes("AggregateOffer"),
    thing,
    product,
  };
}

/** The price that anyone pays: not a list price, a member's price or a price per unit of measure. */
function activeSpecification(graph: Graph, offer: JsonObject): JsonObject | undefined {
  const active = graph.things(offer, "priceSpecification").filter((specification) => {
    const type = graph.text(specification, "priceType");
    const isCharge = typesOf(specification).some((name) => name.endsWith("ChargeSpecification"));
    return (
      !isCharge && (!type || /SalePrice/i.test(type)) && graph.values(specification, "validForMemberTier").length === 0
    );
  });
  return active.find((specification) => graph.values(specification, "referenceQuantity").length === 0) ?? active[0];
}
