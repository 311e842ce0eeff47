import { isZero } from "@/lib/extract/amount";
import { foldWords } from "@/lib/lexicon/phrases";
import type { LiveCartLine, TaskItem } from "@/lib/run/live-task";

export interface MatchedLines {
  held: { item: TaskItem; line: LiveCartLine }[];
  missing: TaskItem[];
  extra: LiveCartLine[];
}

/** A cart may cut a long name short. */
const NAME_PREFIX = 24;

function likeness(item: TaskItem, line: LiveCartLine): number {
  const [text, name] = [foldWords(line.text), foldWords(item.name)];
  const path = URL.parse(item.url)?.pathname ?? "/";
  const signs = [
    item.variant_id !== null && item.variant_id === line.variant_id ? 1000 : 0,
    line.urls.some(
      (url) => url === item.url || (path.length > 1 && !item.url.includes("?") && URL.parse(url)?.pathname === path),
    )
      ? 500
      : 0,
    text.includes(name) ? 100 + name.length : 0,
    text.includes(name.slice(0, NAME_PREFIX)) ? 50 : 0,
    item.sku && item.sku.length > 3 && text.includes(foldWords(item.sku)) ? 40 : 0,
  ];
  return signs.reduce((sum, sign) => sum + sign, 0);
}

/** Lines of one item that a cart keeps apart, though they read alike, are one line. */
function merged(line: LiveCartLine, twins: readonly LiveCartLine[]): LiveCartLine {
  if (twins.length === 0) return line;
  return { ...line, quantity: [line, ...twins].reduce((sum, { quantity }) => sum + (quantity ?? 1), 0) };
}

/** Gives each item the line that is likeliest to be it. A free gift is no extra. */
export function matchLines(items: readonly TaskItem[], lines: readonly LiveCartLine[]): MatchedLines {
  const pairs = items
    .flatMap((item) => lines.map((line) => ({ item, line, score: likeness(item, line) })))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const held: MatchedLines["held"] = [];
  const taken = new Set<LiveCartLine>();
  for (const { item, line } of pairs) {
    if (taken.has(line) || held.some((other) => other.item === item)) continue;
    const twins = lines.filter((other) => other !== line && other.text === line.text);
    for (const same of [line, ...twins]) taken.add(same);
    held.push({ item, line: merged(line, twins) });
  }
  const isFree = ({ amounts }: LiveCartLine): boolean => amounts.length > 0 && amounts.every(isZero);
  return {
    held,
    missing: items.filter((item) => !held.some((other) => other.item === item)),
    extra: lines.filter((line) => !taken.has(line) && !isFree(line)),
  };
}
