import { productToken, type RobotsGroup, type RobotsRule, readGroups } from "./groups";
import { canonicalPath, compilePattern, matches, type Pattern } from "./pattern";
import { robotsText } from "./text";

/** One crawler's name, or all the names that it goes by. */
export type Tokens = string | readonly string[];

export interface RobotsDecision {
  allowed: boolean;
  /** The deciding line; null when no rule matches. */
  rule: { line: number; text: string } | null;
  /** The token of the group that applies, as the file spells it; null when no group does. */
  group: string | null;
}

export interface Robots {
  isAllowed(tokens: Tokens, urlOrPath: string | URL): boolean;
  decide(tokens: Tokens, urlOrPath: string | URL): RobotsDecision;
  /** Whether a group names this very token. */
  names(token: string): boolean;
  /** In seconds. */
  crawlDelay(tokens: Tokens): number | null;
  /** The groups that name the crawler, else those for `*`. */
  groupsFor(tokens: Tokens): RobotsGroup[];
  sitemaps: string[];
  groups: RobotsGroup[];
}

/** Reads a robots.txt by RFC 9309. Lines that it does not know are passed over. */
export function parseRobots(input: Uint8Array | string): Robots {
  const { groups, sitemaps } = readGroups(robotsText(input));
  // Compiled when first asked about: most groups are for other crawlers.
  const patterns = new Map<RobotsRule, Pattern>();

  function applying(tokens: Tokens): Selection {
    const named = select(groups, typeof tokens === "string" ? [tokens] : tokens);
    return named.groups.length > 0 ? named : select(groups, ["*"]);
  }

  function decide(tokens: Tokens, urlOrPath: string | URL): RobotsDecision {
    const { groups: chosen, agent } = applying(tokens);
    const path = canonicalPath(urlOrPath);
    const rule = path === "/robots.txt" ? null : longestMatch(chosen, patterns, path);
    return {
      allowed: rule?.allow ?? true,
      rule: rule && { line: rule.line, text: rule.text },
      group: agent?.token ?? null,
    };
  }

  return {
    decide,
    isAllowed: (tokens, urlOrPath) => decide(tokens, urlOrPath).allowed,
    names: (token) => select(groups, [token]).groups.length > 0,
    crawlDelay: (tokens) => delayOf(applying(tokens)),
    groupsFor: (tokens) => applying(tokens).groups,
    sitemaps,
    groups,
  };
}

interface Selection {
  groups: RobotsGroup[];
  /** Where they first name the crawler. */
  agent: RobotsGroup["agents"][number] | undefined;
}

function select(all: RobotsGroup[], tokens: readonly string[]): Selection {
  const wanted = new Set(tokens.map((token) => productToken(token).toLowerCase()));
  const isWanted = ({ token }: { token: string }): boolean => wanted.has(token.toLowerCase());
  const groups = all.filter((group) => group.agents.some(isWanted));
  return { groups, agent: groups[0]?.agents.find(isWanted) };
}

function delayOf({ groups, agent }: Selection): number | null {
  return groups.flatMap((group) => group.delays).find(({ line }) => agent && line > agent.line)?.seconds ?? null;
}

function longestMatch(groups: RobotsGroup[], patterns: Map<RobotsRule, Pattern>, path: string): RobotsRule | null {
  let best: RobotsRule | null = null;
  let bestRank = -1;
  for (const { rules } of groups) {
    for (const rule of rules) {
      if (!rule.path) continue;
      const pattern = patterns.get(rule) ?? compilePattern(rule.path);
      patterns.set(rule, pattern);
      const rank = pattern.length + (rule.allow ? 0.5 : 0);
      if (rank > bestRank && matches(pattern, path)) [best, bestRank] = [rule, rank];
    }
  }
  return best;
}
