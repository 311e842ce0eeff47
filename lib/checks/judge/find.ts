import type { Attempt } from "@/lib/run/attempt";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { counted, pathOf } from "../wording";
import { deadEndAfter, doubtAbout, gapIn, isProved, isWall, restraintIn, said, undecided, wallIn } from "./obstacles";
import { errorIn, hitchIn } from "./requests";

/** The score of a link that plainly leads to the shop. */
export const GOOD_LEAD = 5;
/** So many products that fail are enough to blame a store. */
export const MAX_PRODUCTS = 5;
/** The id of the lead to the address that the user gave. */
export const GIVEN_ADDRESS = "given";
const SHOP_SIZED_FRAME = 200_000;

/** What stood in the way at the last of these tries at opening one page. */
export function troubleOnOpening(tries: readonly Attempt[]): Obstacle | null {
  const last = tries.at(-1);
  return last ? (wallIn(last) ?? errorIn(tries)) : null;
}

interface TriedLead {
  lead: NonNullable<Attempt["lead"]>;
  last: Attempt;
  trouble: Obstacle | null;
}

function triedLeads(attempts: readonly Attempt[]): TriedLead[] {
  const ids = new Set(attempts.flatMap(({ lead }) => lead?.id ?? []));
  return [...ids].flatMap((id) => {
    const all = attempts.filter(({ lead }) => lead?.id === id);
    const last = all.at(-1);
    if (!last?.lead) return [];
    const { url, asks_sign_in } = last.after;
    const signIn: Obstacle = { kind: "sign_in", url, detail: `A sign-in form stands at ${pathOf(url)}.` };
    const trouble =
      wallIn(last) ?? troubleOnOpening(all.filter(({ action }) => action !== "look")) ?? (asks_sign_in ? signIn : null);
    return [{ lead: last.lead, last, trouble }];
  });
}

/** What most of these leads ran into. One broken link says nothing of a store that has others. */
function commonTrouble(leads: readonly TriedLead[]): Obstacle | null {
  const troubles = leads.flatMap(({ trouble }) => trouble ?? []);
  const proved = troubles.filter(isProved);
  const cause = proved.find(({ kind }) => kind !== "robots_closed") ?? proved[0];
  if (cause && troubles.length * 2 >= leads.length) return cause;
  return troubles.find((trouble) => !isProved(trouble)) ?? null;
}

function atTheDoor(home: TriedLead | undefined, others: readonly TriedLead[]): Obstacle | null {
  const trouble = home?.trouble;
  // A page that shows a sign-in box, or whose widget failed, may still have let us in.
  if (!trouble || (others.some((other) => !other.trouble && other.lead.score >= GOOD_LEAD) && !isWall(trouble)))
    return null;
  // A loop at the door often comes of a cookie or a region that we lack.
  const loops = home.last.requests.some(({ failure }) => failure?.kind === "redirect_loop");
  return loops ? undecided(trouble.url, trouble.detail) : trouble;
}

/** A page that failed, and is not simply missing, may have been the way to the products. */
function unopenedAmong(leads: readonly TriedLead[]): Obstacle | null {
  const trouble = leads
    .map((each) => each.trouble)
    .find(
      (each) => each && /^(environment|error_response|never_loaded)$/.test(each.kind) && (each.status ?? 500) >= 429,
    );
  return trouble
    ? undecided(trouble.url, `We found no product, but could not follow every link. ${trouble.detail}`)
    : null;
}

/** No other product stands in for the one whose address the user gave. */
function whyNotGiven({ trouble, last: { after } }: TriedLead, last: Attempt): Obstacle {
  if (trouble?.status !== 404 && trouble?.status !== 410) {
    return (
      trouble ??
      undecided(after.url, last.dead_end?.doubts[0] ?? `We could not read the product at ${pathOf(after.url)}.`)
    );
  }
  return undecided(
    after.url,
    `The address that you gave, ${pathOf(after.url)}, answered ${trouble.status}. We tested no other product in its place.`,
  );
}

/** What a search that found no product's page proves. */
export function judgeSearch(attempts: readonly Attempt[], maxHops: number): Obstacle | null {
  const last = attempts.at(-1);
  if (!last) return null;
  const tried = triedLeads(attempts);
  const given = tried.find(({ lead }) => lead.id === GIVEN_ADDRESS);
  if (given && attempts.at(-2)?.lead?.id === GIVEN_ADDRESS) return whyNotGiven(given, last);
  const home = tried.findLast(({ lead }) => lead.hops === 0 && lead.id !== GIVEN_ADDRESS);
  const others = tried.filter(({ lead }) => lead.hops > 0);
  const url = home?.last.after.url ?? last.after.url;
  const products = others.filter(({ lead }) => lead.expected === "product");
  const good = others.filter(({ lead }) => lead.score >= GOOD_LEAD - 1);
  const end = last.dead_end;
  const gate = tried.find(({ trouble }) => trouble?.kind === "age_gate")?.trouble;
  const trouble =
    gate ?? commonTrouble(products) ?? atTheDoor(home, others) ?? commonTrouble(products.length > 0 ? [] : good);
  const hasTriedEnough = end?.untried.length === 0 || products.filter((each) => each.trouble).length >= MAX_PRODUCTS;
  if (
    trouble &&
    (!isProved(trouble) || isWall(trouble) || hasTriedEnough || trouble === home?.trouble || trouble.kind === "sign_in")
  )
    return trouble;

  const searched = `We opened ${counted(tried.length, "page")} within ${maxHops} links of the home page`;
  if (end?.untried.length !== 0)
    return undecided(url, `${searched}, and had to stop looking before we found a product's page.`);
  const hindrance =
    restraintIn(attempts.filter(({ purpose, control }) => purpose === "follow" && control?.role !== "link")) ??
    tried.map((each) => gapIn(each.last, SHOP_SIZED_FRAME)).find(Boolean) ??
    doubtAbout(url, others.length === 0 ? deadEndAfter(attempts[0], end) : end, "a product") ??
    unopenedAmong(others);
  if (hindrance) return hindrance;
  if (end.notice)
    return {
      kind: "not_for_sale",
      url,
      detail: `${searched}, and found nothing for sale. The store says ${said(end.notice.quote)}.`,
    };
  return (
    hitchIn(others.length === 0 ? attempts : []) ?? {
      kind: "no_product",
      url,
      detail: `${searched}, and found no product's page.`,
    }
  );
}
