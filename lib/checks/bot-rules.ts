import bots from "./bots.json";
import type { Verdict } from "./definition";
import type { Facts } from "./facts/facts";
import type { Stop } from "./facts/outcome";
import { decidedBy, type RobotsFacts } from "./facts/robots-facts";
import { listOf, pathOf } from "./wording";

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
  return bots.citation.flatMap(({ token, unlessNamed }) =>
    [...urls].map((url) => {
      const named = unlessNamed !== undefined && robots.fileFor(url).robots.names(unlessNamed);
      return botRule(named ? unlessNamed : token, url, robots);
    }),
  );
}

/** One sentence for each distinct ruling, naming the bots that share it. */
export function describeRules(rules: readonly BotRule[]): string[] {
  const pathsByRuling = new Map<string, { rule: BotRule; paths: string[] }>();
  for (const rule of rules) {
    const key = JSON.stringify([rule.token, rule.allowed, rule.reason]);
    pathsByRuling.set(key, { rule, paths: [...(pathsByRuling.get(key)?.paths ?? []), pathOf(rule.url)] });
  }
  const tokensByRuling = new Map<string, string[]>();
  for (const { rule, paths } of pathsByRuling.values()) {
    const places = listOf(paths.map((path) => (path === "/" ? "the home page" : path)));
    const ruling = `${rule.allowed ? "may" : "may not"} fetch ${places} (${rule.reason}).`;
    tokensByRuling.set(ruling, [...(tokensByRuling.get(ruling) ?? []), rule.token]);
  }
  return [...tokensByRuling].map(([ruling, tokens]) => `${listOf(tokens)} ${ruling}`);
}

/** Where robots.txt closes the home page, or every product page that we found, to our own token. */
export function ownTokenStop({ home, find }: Facts): Stop | null {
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
