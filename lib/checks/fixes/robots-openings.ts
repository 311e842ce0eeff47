import linkPatterns from "@/lib/extract/link-patterns.json";
import { phrasesOf } from "@/lib/lexicon";
import { phraseMatcher } from "@/lib/lexicon/phrases";
import type { RobotsRule } from "@/lib/robots";
import { canonicalPath, compilePattern, matches } from "@/lib/robots/pattern";

export type Rule = Pick<RobotsRule, "allow" | "path">;

/** An address that a bot is to be let into. A product stands for the whole catalog, and a purchase for the pages below it. */
export interface Opening {
  kind: "page" | "folder" | "product" | "purchase";
  url: string;
}

const PURCHASE_WORDS = phraseMatcher(phrasesOf("cart"), phrasesOf("checkout"));

/** The rules that open one address. `closing` is what applies to the bot now; `general` is what applies to all. */
export function openingRules({ kind, url }: Opening, closing: readonly Rule[], general: readonly Rule[]): Rule[] {
  const path = canonicalPath(url);
  const blockers = closing.filter((rule) => closes(rule, path));
  const length = Math.max(0, ...blockers.map((rule) => compilePattern(rule.path).length));
  // The longest rule wins, and a star at the end lengthens a rule without widening it.
  const allow = (pattern: string): Rule => ({
    allow: true,
    path: pattern.endsWith("$") ? pattern : pattern.padEnd(length, "*"),
  });
  if (kind === "purchase") return purchasePatterns(path, length).map(allow);
  const own = path.slice(0, path.replace(/\/?(?:\?.*)?$/, "").lastIndexOf("/") + 1);
  const folders = { page: [], folder: [own], product: [catalogFolder(own), own] }[kind];
  const folder = folders.find((candidate) => blockers.every((rule) => closes(rule, candidate)));
  if (!folder) return [allow(`${path}$`)];
  const opened = allow(folder);
  const others = [...closing, ...general].filter((rule) => !rule.allow && rule.path && !closes(rule, path));
  return [opened, ...others.flatMap((rule) => keptClosed(rule, folder, opened.path.length))];
}

/** Products that share no folder of their own, as when each lies under its category, are opened with the whole site. */
function catalogFolder(folder: string): string {
  const segments = folder.split("/");
  const named = segments.findIndex((segment) => linkPatterns.productFolders.includes(segment.toLowerCase()));
  return named < 0 ? "/" : `${segments.slice(0, named + 1).join("/")}/`;
}

function closes(rule: Rule, path: string): boolean {
  return !rule.allow && rule.path !== "" && matches(compilePattern(rule.path), path);
}

/** Opens from the first segment that names the cart or checkout, as every product's add lies below it. */
function purchasePatterns(target: string, length: number): string[] {
  const [path = "", query] = target.split(/\?(.*)/s);
  const segments = path.split("/").filter(Boolean);
  const named = segments.findIndex((segment) => PURCHASE_WORDS.within(segment));
  if (named < 0 && query !== undefined) {
    const [parameter = ""] = query.split("&");
    const [name = ""] = parameter.split("=");
    if (PURCHASE_WORDS.within(parameter)) return [`${path}?${PURCHASE_WORDS.within(name) ? `${name}=` : parameter}`];
    // `controller=order` is the checkout, and `controller=order-slip` is not.
    return [`${path}?${parameter}$`, `${path}?${parameter}&`];
  }
  const bases = segments.map((_, index) => `/${segments.slice(0, index + 1).join("/")}`);
  const base =
    (named < 0 ? undefined : bases.slice(named).find((candidate) => candidate.length + 1 >= length)) ?? bases.at(-1);
  return base === undefined || !path.startsWith(base) ? [`${target}$`] : [`${base}$`, `${base}/`, `${base}?`];
}

/** Restates a rule inside the opened folder, long enough to still win there. */
function keptClosed({ path }: Rule, folder: string, openedLength: number): Rule[] {
  const { pieces, anchored } = compilePattern(path);
  const [head = "", ...rest] = pieces;
  const reachesIn = rest.length > 0 && folder.startsWith(head);
  if (!head.startsWith(folder) && !reachesIn) return [];
  const pattern = [head.startsWith(folder) ? head : folder.slice(0, -1), ...rest].join("*");
  return [{ allow: false, path: anchored ? `${pattern}$` : pattern.padEnd(openedLength + 1, "*") }];
}
