import { parseRobots, type Robots, type Tokens } from "@/lib/robots";
import { type Opening, openingRules, type Rule } from "./robots-openings";

export interface Admission {
  /** The token to write. */
  agent: string;
  /** Every name that the bot answers to, where it has several. */
  tokens?: Tokens;
  openings: readonly Opening[];
}

/**
 * Lines to add at the end of a robots.txt, which let these bots into these addresses and change nothing for any other
 * bot. Null when added lines cannot do it.
 */
export function robotsChange(text: string, admissions: readonly Admission[]): string | null {
  const robots = parseRobots(text);
  const agentsByRules = new Map<string, string[]>();
  for (const admission of admissions) {
    const lines = groupLines(robots, admission).join("\n");
    agentsByRules.set(lines, [...(agentsByRules.get(lines) ?? []), admission.agent]);
  }
  const groups = [...agentsByRules].map(
    ([lines, agents]) => `${agents.map((agent) => `User-agent: ${agent}\n`).join("")}${lines}\n`,
  );
  // A last group with no rule would otherwise run on into ours, and take our rules.
  const seal = robots.groups.at(-1)?.rules.length === 0 ? ["# Ends the group above.\nDisallow:\n"] : [];
  const change = [...seal, ...groups].join("\n");
  const after = parseRobots(`${text}\n${change}`);
  const works = admissions.every(
    ({ agent, tokens, openings }) =>
      after.names(agent) && openings.every(({ url }) => after.isAllowed(tokens ?? agent, url)),
  );
  return works && groups.length > 0 ? change : null;
}

function groupLines(robots: Robots, { agent, tokens = agent, openings }: Admission): string[] {
  const rulesFor = (names: Tokens): Rule[] => robots.groupsFor(names).flatMap(({ rules }) => rules);
  const current = rulesFor(tokens);
  const opened = openings
    .filter(({ url }) => !robots.isAllowed(tokens, url))
    .flatMap((opening) => openingRules(opening, current, rulesFor("*")));
  // A bot with a group of its own no longer reads the general one, so a new group repeats it.
  const isNew = !robots.names(agent);
  const delay = isNew ? robots.crawlDelay(tokens) : null;
  const rules = [...(isNew ? current : []), ...opened].filter(({ path }) => path !== "");
  const lines = new Set(rules.map(({ allow, path }) => `${allow ? "Allow" : "Disallow"}: ${path}`));
  return [...(delay === null ? [] : [`Crawl-delay: ${delay}`]), ...(lines.size > 0 ? lines : ["Disallow:"])];
}
