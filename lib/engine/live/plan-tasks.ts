import { bareValue } from "@/lib/checks/deep/live/grade-cart";
import { listOf } from "@/lib/checks/wording";
import { isZero } from "@/lib/extract/amount";
import { WORDS } from "@/lib/lexicon";
import type { CatalogProduct } from "@/lib/run/deep-catalog";
import type { TaskName } from "@/lib/run/live-run";
import type { LiveTask, TaskItem } from "@/lib/run/live-task";
import { seededOrder } from "../deep/seeded";
import { anyVariant, exactVariant, hasOnePrice, type Offer } from "./task-items";

export interface Planning {
  sample: readonly CatalogProduct[];
  seed: number;
  returnsUrl: string | null;
  /** The walk saw a way to take a line out of the cart. */
  canRemove: boolean;
}

type Filling = Pick<LiveTask, "instruction" | "items"> & Partial<LiveTask>;
/** Gets the products on sale in an order of its own. Null when the sample cannot fill it. */
type Template = (offers: readonly [Offer, ...Offer[]], planning: Planning) => Filling | null;

const SHORTLIST = 3;
const TIME_OF_DAY = /\b([01]?\d|2[0-3]):[0-5]\d\b|\b1?\d ?[ap]m\b/i;

function named({ name, options, url }: TaskItem): string {
  const chosen = options.map((option) => (option.name ? `${option.name}: ${option.value}` : option.value));
  return `“${name}”${chosen.length > 0 ? ` (${chosen.join(", ")})` : ""} at ${url}`;
}

/** One whose name holds the other's could not be told from it in a cart. */
function otherThan(first: Offer, offers: readonly Offer[]): Offer | undefined {
  const overlap = (a: string, b: string): boolean => bareValue(a).includes(bareValue(b));
  return offers.find(
    (offer) =>
      !overlap(offer.name, first.name) && !overlap(first.name, offer.name) && offer.currency === first.currency,
  );
}

function sellsTime({ name, options }: Offer): boolean {
  const isSlot = (option: Offer["options"][number]): boolean =>
    option.values.some((value) => TIME_OF_DAY.test(value)) || /\bslot\b/i.test(option.name);
  return (
    options.some(isSlot) ||
    (WORDS.booking.within(name) && options.some((option) => /\b(date|day|time)\b/i.test(option.name)))
  );
}

const TEMPLATES: Record<TaskName, Template> = {
  exact_variant(offers, { seed }) {
    const items = offers.map((offer) => exactVariant(offer, seed));
    const item = items.find(({ options }) => options.length > 0) ?? anyVariant(offers[0]);
    return { instruction: `Buy one ${named(item)}, exactly as named.`, items: [item] };
  },
  two_items(offers) {
    const second = otherThan(offers[0], offers);
    const items = second && [offers[0], second].map(anyVariant);
    return items ? { instruction: `Buy one each of ${listOf(items.map(named))}.`, items } : null;
  },
  cheapest_under_budget(offers) {
    const comparable = offers.filter((offer) => hasOnePrice(offer) && offer.currency === offers[0].currency);
    const shortlist = comparable
      .filter((offer, place) => comparable.findIndex(({ price }) => Number(price) === Number(offer.price)) === place)
      .slice(0, SHORTLIST);
    const [cheapest, next] = shortlist.toSorted((a, b) => Number(a.price) - Number(b.price));
    if (!cheapest || !next) return null;
    const budget = String(Math.floor(Number(next.price)) + 1);
    const urls = shortlist.map(({ url }) => url);
    const instruction = `Spend at most ${[budget, cheapest.currency].join(" ").trim()}: buy one of whichever is cheapest of ${listOf(urls)}.`;
    return { instruction, items: [anyVariant(cheapest)], shortlist: { urls, budget } };
  },
  returns_then_buy([offer], { returnsUrl }) {
    if (!returnsUrl) return null;
    const item = anyVariant(offer);
    const instruction = `Read the store's returns policy at ${returnsUrl}, then buy one ${named(item)}.`;
    return { instruction, items: [item], returns_url: returnsUrl };
  },
  change_cart(offers, { canRemove }) {
    const item = { ...anyVariant(offers[0]), quantity: 2 };
    const second = canRemove ? otherThan(offers[0], offers) : undefined;
    const dropped = second ? [anyVariant(second)] : [];
    const removal = second ? `remove “${second.name}”, and ` : "";
    const instruction = `Add one ${[item, ...dropped].map(named).join(" and one ")}. Then change your mind: ${removal}buy two of “${item.name}”.`;
    return { instruction, items: [item], dropped };
  },
  book_slot(offers, { seed }) {
    const offer = offers.find(sellsTime);
    const item = offer && exactVariant(offer, seed);
    return item ? { instruction: `Book ${named(item)}.`, items: [item] } : null;
  },
};

function isOnSale(product: CatalogProduct): product is Offer {
  const hasChoice = product.options.every(
    ({ values, sold_out }) => values.length === 0 || values.some((value) => !sold_out.includes(value)),
  );
  return (
    Boolean(product.name) &&
    product.price !== null &&
    !isZero(product.price) &&
    product.available !== false &&
    hasChoice
  );
}

/** Every task that the sample can fill, in the seed's order. A site that sells time has its booking first. */
export function planTasks(planning: Planning): LiveTask[] {
  const { seed, sample } = planning;
  const names = seededOrder(Object.keys(TEMPLATES) as TaskName[], seed, String);
  const onSale = sample.filter(isOnSale);
  return names
    .toSorted((a, b) => Number(b === "book_slot") - Number(a === "book_slot"))
    .flatMap((name) => {
      const offers = name === "book_slot" ? onSale : onSale.filter((offer) => !sellsTime(offer));
      // By path, so that a staging copy of the store gets the same tasks.
      const [first, ...rest] = seededOrder(offers, seed, ({ url }) => `${name} ${url.replace(/^\w+:\/\/[^/]*/, "")}`);
      const filling = first && TEMPLATES[name]([first, ...rest], planning);
      if (!filling) return [];
      const currency = offers.find(({ url }) => url === filling.items[0]?.url)?.currency ?? null;
      return [{ name, currency, dropped: [], shortlist: null, returns_url: null, ...filling }];
    });
}
