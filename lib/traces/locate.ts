import type { TextRun } from "@/lib/run/trace-evidence";
import type { Box } from "@/lib/run/vocabulary";
import { findLiterally, type Span } from "./literal";
import { gapsBetween, type MeasuredText } from "./measured-text";

export interface Match {
  /** The spelling that was found. */
  value: string;
  box: Box;
}

interface Candidate extends Match {
  role: TextRun["role"];
  /** How many other letters share its runs. */
  slack: number;
}

/** A product's own price and stock stand this close to its name; the same words further off are likely another's. */
const BESIDE_PX = 450;

function around(boxes: Box[]): Box {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

function wordBox({ box, words }: TextRun, place: number): Box {
  const word = words?.findLast(([at]) => at <= place);
  return word ? { ...box, x: word[1], width: word[2] - word[1] } : box;
}

function candidateAt(text: MeasuredText, value: string, { start, end }: Span): Candidate {
  const runs = text.runs.slice(start, end);
  const letters = [...new Set(runs)].reduce((sum, run) => sum + run.text.replace(/\s/g, "").length, 0);
  const box = around(runs.map((run, offset) => wordBox(run, text.places[start + offset] ?? 0)));
  return { value, box, role: runs[0]?.role, slack: Math.max(0, letters - runs.length) };
}

function rank({ role, slack, box }: Candidate, anchor: Box | null): number[] {
  const gaps = anchor ? gapsBetween(anchor, box) : { across: 0, down: 0 };
  const distance = Math.max(gaps.down, 0) + Math.max(gaps.across, 0);
  const standing = role === "aside" ? 2 : Number(!anchor && role !== "heading");
  // With nothing to be near, the name's largest setting is the page's title.
  const size = anchor ? box.width * box.height : -box.height;
  return [standing, Number(gaps.down > BESIDE_PX), slack, distance, size];
}

/**
 * The tightest box around any of the spellings, in the page's own content before its menus. `anchor` is where the
 * product's name stands. Text that is struck through no longer holds, so it is never marked.
 */
export function locate(text: MeasuredText, spellings: readonly string[], anchor: Box | null): Match | null {
  const [best] = [...new Set(spellings)]
    .flatMap((value) => findLiterally(text, value).map((span) => candidateAt(text, value, span)))
    .filter(({ role, box }) => role !== "struck" && box.width > 0 && box.height > 0)
    .map((candidate) => ({ candidate, order: rank(candidate, anchor) }))
    .sort((a, b) => a.order.map((each, place) => each - (b.order[place] ?? 0)).find(Boolean) ?? 0);
  return best ? { value: best.candidate.value, box: best.candidate.box } : null;
}
