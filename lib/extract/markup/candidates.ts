import type { PageElement } from "@/lib/extract/html/element";
import type { JsonObject } from "@/lib/extract/json";
import type { Graph, GraphNode } from "./graph";
import { type Offer, readOffers } from "./offers";

export type MarkupSource = "json-ld" | "microdata";

/** A product that the markup describes, which may or may not be the page's own. */
export interface Candidate {
  source: MarkupSource;
  graph: Graph;
  thing: JsonObject;
  name: string | null;
  urls: string[];
  offers: Offer[];
  /** Where a microdata item stands. */
  element: PageElement | null;
}

const PRODUCT_TYPE = /^(?:Product|ProductGroup|ProductModel|IndividualProduct|SomeProducts|Vehicle|Car)$/;
/** Things that are products when they are offered for sale. */
const SELLABLE_TYPE = /^(?:Book|Movie|MusicAlbum|VideoGame|VisualArtwork|Drug|DietarySupplement)$/;
/** Properties whose products are not the page's own. */
const ASIDE =
  /^(?:itemListElement|isRelatedTo|isSimilarTo|isAccessoryOrSparePartFor|isConsumableFor|hasVariant|isVariantOf|hasOfferCatalog|makesOffer|includesObject|itemReviewed|mentions|hasPart|model)$/;

export function findCandidates(
  graph: Graph,
  source: MarkupSource,
  elementOf?: Map<JsonObject, PageElement>,
): Candidate[] {
  const nodes = graph.nodes.filter((node) => isProduct(graph, node) && !isAside(node));
  const variantsOf = groupVariants(graph, nodes);
  const variants = new Set([...variantsOf.values()].flat());
  return nodes
    .filter(({ value }) => !variants.has(value))
    .map(({ value: thing, parent, property }) => {
      const offered = property === "itemOffered" && parent ? { ...thing, offers: parent.value } : thing;
      const offers = readOffers(graph, offered, variantsOf.get(thing) ?? []);
      const addresses = [
        graph.text(thing, "url"),
        graph.text(thing, "mainEntityOfPage"),
        ...offers.slice(0, 50).map(({ url }) => url),
      ];
      const id = graph.text(thing, "@id");
      const urls = [
        ...addresses,
        id && /^(?:https?:)?\/.*[^/]\/?(?:#|$)/.test(id) && !addresses.some(Boolean) ? id : null,
      ];
      const name = graph.text(thing, "name") ?? offers[0]?.name ?? null;
      return {
        source,
        graph,
        thing,
        name,
        offers,
        urls: urls.filter((url) => url !== null),
        element: elementOf?.get(thing) ?? null,
      };
    });
}

function isProduct(graph: Graph, { types, value }: GraphNode): boolean {
  return types.some(
    (type) => PRODUCT_TYPE.test(type) || (SELLABLE_TYPE.test(type) && graph.values(value, "offers").length > 0),
  );
}

function isAside(node: GraphNode): boolean {
  for (let step: GraphNode | null = node; step; step = step.parent) {
    if (ASIDE.test(step.property ?? "")) return true;
    if (step !== node && step.types.some((type) => PRODUCT_TYPE.test(type))) return true;
  }
  return false;
}

/** Each group's variants, whether it lists them or they point back to it. */
function groupVariants(graph: Graph, nodes: GraphNode[]): Map<JsonObject, JsonObject[]> {
  const variants = new Map(nodes.map(({ value }) => [value, new Set(graph.things(value, "hasVariant"))]));
  const groups = nodes.filter(({ types }) => types.includes("ProductGroup"));
  const byGroupId = new Map(groups.map(({ value }) => [graph.text(value, "productGroupID"), value]));
  for (const { value } of nodes) {
    const groupId = graph.text(value, "inProductGroupWithID");
    const group = graph.things(value, "isVariantOf")[0] ?? (groupId ? byGroupId.get(groupId) : undefined);
    if (group && group !== value) variants.get(group)?.add(value);
  }
  return new Map([...variants].map(([group, members]) => [group, [...members].filter((member) => member !== group)]));
}
