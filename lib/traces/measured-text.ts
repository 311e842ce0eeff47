import type { TextRun } from "@/lib/run/trace-evidence";
import type { Box } from "@/lib/run/vocabulary";
import { type Joint, type Letters, lettersOf } from "./literal";

/** A page's runs as one text, in which every letter knows its run. `places` are within that run. */
export interface MeasuredText extends Letters {
  runs: TextRun[];
  /** The same text as written, with a line for each part that stands alone. */
  written: string;
}

const NEAR_PX = 48;

export function gapsBetween(a: Box, b: Box): { across: number; down: number } {
  return {
    across: Math.max(a.x - b.x - b.width, b.x - a.x - a.width),
    down: Math.max(a.y - b.y - b.height, b.y - a.y - a.height),
  };
}

function jointBetween(last: TextRun, next: TextRun): Joint {
  const { across, down } = gapsBetween(last.box, next.box);
  const flowsOn = last.block === next.block && down <= NEAR_PX;
  const isNear = flowsOn || (down <= NEAR_PX && across <= 2 * NEAR_PX);
  if (!isNear || (last.role === "struck") !== (next.role === "struck")) return "break";
  if (last.text.endsWith(" ") || next.text.startsWith(" ")) return "space";
  return down < 0 && across <= 3 ? "touching" : "apart";
}

/** Cents in smaller type stand for a decimal mark that is not written. */
function unwrittenMark(before: string, last: TextRun, next: TextRun): string {
  const isCents = /^\d\d(?![\d.,])/.test(next.text) && next.box.height < last.box.height * 0.9;
  const { across, down } = gapsBetween(last.box, next.box);
  if (!isCents || down >= 0 || across > 8 || !/\d$/.test(before) || /[.,]\d\d$/.test(before)) return "";
  return /\.\d{3}$/.test(before) ? "," : ".";
}

function writtenGap(joint: Joint, last: string, next: string): string {
  if (joint !== "apart") return { none: "", touching: "", space: " ", break: "\n" }[joint];
  if (/\d[.,]$/.test(last) || /^[.,]/.test(next)) return "";
  return /\d$/.test(last) && /^\d/.test(next) ? "\n" : " ";
}

export function joinRuns(runs: readonly TextRun[]): MeasuredText {
  const text: MeasuredText = { folded: "", joints: [], places: [], runs: [], written: "" };
  let [last, tail]: [TextRun | undefined, string] = [undefined, ""];
  for (const run of runs.filter((candidate) => candidate.text.trim() !== "")) {
    const between = last ? jointBetween(last, run) : "break";
    const mark: string = last && (between === "touching" || between === "apart") ? unwrittenMark(tail, last, run) : "";
    const joint: Joint = mark ? "touching" : between;
    const { folded, joints, places } = lettersOf(mark + run.text, joint);
    text.folded += folded;
    joints.forEach((each, index) => {
      text.joints.push(each);
      text.places.push(places[index] ?? 0);
      text.runs.push(run);
    });
    const added: string = writtenGap(joint, tail, run.text) + mark + run.text.trim();
    text.written += added;
    [last, tail] = [run, (tail + added).slice(-12)];
  }
  return text;
}
