import type { Measured, Quote, UnlocatedReason } from "@/lib/run/trace";
import type { Measurement } from "@/lib/run/trace-evidence";
import type { Box } from "@/lib/run/vocabulary";
import type { Finding } from "./findings";
import { findLiterally, lettersOf } from "./literal";
import { locate, type Match } from "./locate";
import { joinRuns } from "./measured-text";

export function measuredOf({ height, page_height, runs, cut_short }: Measurement): Measured {
  const reached = cut_short ? runs.reduce((lowest, { box }) => Math.max(lowest, box.y + box.height), 0) : height;
  return { height: reached, page_height, runs: runs.length, whole: !cut_short && page_height <= height };
}

export interface PageRecord {
  /** All the visible text of the rendered page, however long it is. */
  text: string;
  measurement: Measurement | null;
  hasPhotograph: boolean;
  productName: string | null;
}

/** Gives each finding its box, or the one reason why it has none. */
export function createPlacer({
  text,
  measurement,
  hasPhotograph,
  productName,
}: PageRecord): (finding: Finding) => Quote {
  const runs = measurement?.runs ?? [];
  const shown = joinRuns(runs.filter(({ role }) => role !== "choices"));
  const isWhole = measurement !== null && measuredOf(measurement).whole;
  const anchor: Box | null =
    locate(shown, [productName ?? ""], null)?.box ?? runs.find(({ role }) => role === "heading")?.box ?? null;
  const spellingsOf = ({ value, spellingsIn }: Finding, within: string): string[] => spellingsIn?.(within) ?? [value];

  function match(finding: Finding): Match | null {
    const spellings = spellingsOf(finding, shown.written);
    const inText = locate(shown, spellings, finding.value === productName ? null : anchor);
    if (inText || !finding.isList) return inText;
    return locate(joinRuns(runs.filter(({ role }) => role === "choices")), spellings, anchor);
  }

  function whyUnmatched(finding: Finding): UnlocatedReason {
    const letters = lettersOf(isWhole ? "" : text);
    const isFurtherOn =
      !isWhole && spellingsOf(finding, text).some((value) => findLiterally(letters, value).length > 0);
    if (finding.source === "structured_data" && !isFurtherOn) return "structured_data_only";
    if (!measurement) return "not_measured";
    if (!hasPhotograph) return "no_photograph";
    return isFurtherOn ? "beyond_measured_area" : "no_literal_match";
  }

  return (finding) => {
    const { value, source, url, note = null, isList } = finding;
    const quote = { value, note, source, url, box: null };
    if (source === "other_page") return { ...quote, unlocated_reason: "other_page" };
    const found = match(finding);
    if (!found) return { ...quote, unlocated_reason: whyUnmatched(finding) };
    const spelled = { ...quote, value: isList ? value : found.value };
    return hasPhotograph
      ? { ...spelled, box: found.box, unlocated_reason: null }
      : { ...spelled, unlocated_reason: "no_photograph" };
  };
}
