import bots from "./bots.json";
import type { Verdict } from "./definition";
import type { Facts } from "./facts/facts";
import type { Stop } from "./facts/outcome";
import { decidedBy, type RobotsFacts } from "./facts/robots-facts";
import { listOf, placeOf } from "./wording";

const BOTS_NAMED = 4;

export type BotRule = { token: string; url: string; allowed: boolean; line: string | null; reason: string };

export function botRule(token: string, url: string, robots: RobotsFacts): BotRule {
  const decision = robots.decide(token, url);
  return { token, url, allowed: decision.allowed, line: decision.rule?.text ?? null, reason: decidedBy(decision) };
}

/** The rule for each AI search bot on the home page and on the product page. */
export function citationRules({ robots, evidence, product }: Facts): BotRule[] {
  const urls = new Set([
    URL.parse("/", evidence.home_url)?.href ?? evidence.home_url,
    ...(product ? [product.url] : []),
  ]);
  return bots.citation.flatMap((token) => [...urls].map((url) => botRule(token, url, robots)));
}

/** One sentence for each set of bots that the same lines decide for. */
export function describeRules(rules: readonly BotRule[]): string[] {
  const rulings = grouped(rules, ({ token, allowed }) => `${token} ${allowed}`).map((own) => {
    const places = grouped(own, ({ reason }) => reason).map(
      (alike) => `${listOf(alike.map(({ url }) => placeOf(url)))} (${alike[0].reason})`,
    );
    const [{ token, allowed }] = own;
    return { token, ruling: allowed ? `may fetch ${places.join(" and ")}` : `may not fetch ${places.join(" or ")}` };
  });
  return grouped(rulings, ({ ruling }) => ruling).map(
    (alike) => `${botNames(alike.map(({ token }) => token))} ${alike[0].ruling}.`,
  );
}

export function botNames(tokens: readonly string[]): string {
  return listOf(tokens.length > BOTS_NAMED ? [...tokens.slice(0, 3), `${tokens.length - 3} others`] : tokens);
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** Where robots.txt closes the home page, or every product page that we found, to our own token. */
function ownTokenStop({ home, find }: Facts): Stop | null {
  return home.state === "closed" ? home : find.state === "closed" ? find : null;
}

/** Both robots.txt checks fail when we are shut out. */
export function ownTokenClosed(facts: Facts, rules: BotRule[]): Verdict | null {
  const stop = ownTokenStop(facts);
  if (!stop) return null;
  const file = facts.robots.fileFor(stop.obstacle.url);
  const what = stop === facts.home ? "your home page" : "every page that we found on the way to a product";
  const opening = `It is our own token, ${facts.robots.ours[0]}, that is shut out of ${what}.`;
  return {
    result: "fail",
    evidence: [opening, stop.obstacle.detail, ...describeRules(rules)].join(" "),
    url: file.url,
    at: file.at,
    measured: { cause: "own_token_closed", own_token_closed: true, closed_url: stop.obstacle.url, bots: rules },
  };
}
