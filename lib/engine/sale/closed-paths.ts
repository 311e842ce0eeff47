import { closedPurchasePaths, purchaseUrls } from "@/lib/checks/purchase-policy";
import { WORDS } from "@/lib/lexicon";
import { ourTokens } from "@/lib/robots";
import type { PurchasePaths } from "@/lib/run/walk-evidence";
import type { Session } from "../session";

const MOST_LINKS_FOLLOWED = 4;

const lastSegment = (url: string): string =>
  new URL(url).pathname
    .replace(/(\.\w{3,4})?\/*$/, "")
    .split("/")
    .at(-1) ?? "";
const namesPurchase = (url: string): boolean =>
  [WORDS.cart, WORDS.checkout].some((words) => words.within(new URL(url).pathname));

/** Each address that robots.txt closes, or that redirects to one, with the closed address. An add is never requested. */
async function closures({ client }: Session, paths: PurchasePaths, pageUrl: string): Promise<Map<string, string>> {
  const closed = new Map<string, string>();
  const links = [...paths.cart, ...paths.checkout];
  const followed = [
    ...new Set([...links.slice(0, MOST_LINKS_FOLLOWED), ...purchaseUrls({ add: [], cart: [], checkout: [] }, pageUrl)]),
  ];
  for (const url of purchaseUrls(paths, pageUrl)) {
    if ((await client.permits(url))?.kind === "robots_closed") closed.set(url, url);
  }
  if (closedPurchasePaths(paths, pageUrl, (url) => !closed.has(url)).length > 0) return closed;
  const follow = async (url: string): Promise<void> => {
    const { failure, final_url } = (await client.get(url, { headersOnly: true, secondTry: false })).exchange;
    // An address that we only guessed may lead anywhere, such as to a search page.
    if (failure?.kind === "robots_closed" && (links.includes(url) || namesPurchase(final_url)))
      closed.set(url, final_url);
  };
  await Promise.all(followed.map(follow));
  return closed;
}

/** What robots.txt closes to us on the way to a purchase from this page. */
export async function closedCartUrls(session: Session, paths: PurchasePaths, pageUrl: string): Promise<string[]> {
  const closed = await closures(session, paths, pageUrl);
  const legs = closedPurchasePaths(paths, pageUrl, (url) => !closed.has(url));
  return [...new Set(legs.map((url) => closed.get(url) ?? url))];
}

/** The addresses that our own `Disallow` lines name, as far as each is spelled out. */
export async function disallowedUrls({ client }: Session, pageUrl: string): Promise<string[]> {
  const { answer } = await client.robotsFor(pageUrl);
  if (answer.kind !== "rules") return [];
  const tokens = ourTokens(new Date());
  const paths = answer.text.match(/(?<=^\s*disallow\s*:\s*)[/*][^\s#]*/gim) ?? [];
  const urls = paths.map(
    (path) =>
      new URL(pageUrl).origin +
      path
        .replace(/^\*/, "/")
        .replace(/[*$]+$/, "")
        .replaceAll("*", "x"),
  );
  return [...new Set(urls)].filter((url) => URL.canParse(url) && !answer.robots.decide(tokens, url).allowed);
}

/** Closed addresses that are named like a cart or a checkout to which we saw no link. A button may lead there. */
export function suspectUrls(disallowed: readonly string[], { cart, checkout }: PurchasePaths): string[] {
  const unseen = [cart.length === 0 && WORDS.cart, checkout.length === 0 && WORDS.checkout].filter(
    (words) => words !== false,
  );
  return disallowed.filter((url) => !new URL(url).search && unseen.some((words) => words.equals(lastSegment(url))));
}
