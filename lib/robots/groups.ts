export interface RobotsRule {
  allow: boolean;
  /** The pattern as written; empty in `Disallow:`, which closes nothing. */
  path: string;
  line: number;
  /** The line as written, without its comment. */
  text: string;
}

export interface RobotsGroup {
  agents: { token: string; line: number }[];
  rules: RobotsRule[];
  /** Each one speaks to the agents named above its line. */
  delays: { seconds: number; line: number }[];
}

/** With the misspellings that the large crawlers accept, since the owner's meaning is plain. */
const FIELDS: readonly [Field, RegExp][] = [
  ["agent", /^user[-_ ]?agent$/i],
  ["allow", /^allow$/i],
  ["disallow", /^(?:diss?all?ow|diasllow|disallaw)$/i],
  ["delay", /^crawl[-_ ]?delay$/i],
  ["sitemap", /^site-?map$/i],
];
type Field = "agent" | "allow" | "disallow" | "delay" | "sitemap";

interface Directive {
  field: Field;
  value: string;
  line: number;
  text: string;
}

export function readGroups(text: string): { groups: RobotsGroup[]; sitemaps: string[] } {
  const groups: RobotsGroup[] = [];
  const sitemaps = new Set<string>();
  for (const { field, value, line, text: written } of directives(text)) {
    const group = groups.at(-1);
    if (field === "sitemap") {
      if (value) sitemaps.add(value);
    } else if (field === "agent") {
      const agent = { token: productToken(value), line };
      // Only a rule ends a run of user-agent lines (RFC 9309, 2.2.4).
      if (group?.rules.length === 0) group.agents.push(agent);
      else groups.push({ agents: [agent], rules: [], delays: [] });
    } else if (field === "delay") {
      const seconds = Number.parseFloat(value.replace(",", "."));
      if (seconds >= 0 && Number.isFinite(seconds)) group?.delays.push({ seconds, line });
    } else {
      group?.rules.push({ allow: field === "allow", path: value, line, text: written });
    }
  }
  return { groups, sitemaps: [...sitemaps] };
}

/** "ExampleBot/2.1 (compatible)" names ExampleBot. */
export function productToken(agent: string): string {
  return /^(?:\*(?=\s|$)|[\w.-]+)/.exec(agent)?.[0] ?? agent;
}

function* directives(file: string): Generator<Directive> {
  for (const [index, raw] of file
    .replace(/^(?:\ufeff|ï»¿)+/, "")
    .split(/\r\n|\r|\n/)
    .entries()) {
    const text = (raw.split("#", 1)[0] ?? "").replace(/^[ \t\u00a0]+/, "").trimEnd();
    const colon = text.indexOf(":");
    const cut = colon >= 0 ? colon : text.search(/\s\S+$/);
    const name = text.slice(0, Math.max(cut, 0)).trimEnd();
    const field = FIELDS.find(([, spelling]) => spelling.test(name))?.[0];
    if (field) yield { field, value: text.slice(cut + 1).trim(), line: index + 1, text };
  }
}
