import { describeCheck } from "@/lib/checks/catalog";
import type { Check } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";
import { type JourneyChoice, variantText } from "@/lib/run/journey-choice";
import type { Engine } from "@/lib/run/vocabulary";
import { RUBRIC } from "@/lib/scoring/rubric";

export { counted } from "@/lib/checks/wording";

export const ENGINE_NAMES: Record<Engine, string> = { scan: "Scan", walk: "Walk", deep: "Deep audit" };

// Intl's formatters would add their start-up time to every run of the command.
const MONTHS = "January February March April May June July August September October November December".split(" ");

export function formatList(items: readonly string[]): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");
}

export function formatDate(at: string | Date): string {
  const date = new Date(at);
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

export function formatDateTime(at: string | Date): string {
  return `${formatDate(at)}, ${new Date(at).toISOString().slice(11, 16)} UTC`;
}

export function formatScore(score: number | null): string {
  return score === null ? "not tested" : score.toFixed(1);
}

export function formatMs(ms: number): string {
  return Math.round(ms) < 1000 ? `${Math.round(ms)} ms` : `${Number((ms / 1000).toFixed(2))} s`;
}

export function storeName(url: string): string {
  return URL.canParse(url) ? new URL(url).host : url;
}

/** `some_name` as "Some name", for an id that no table describes. */
export function titleFromId(id: string): string {
  return id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

export function checkTitle(id: string): string {
  return describeCheck(id)?.title ?? titleFromId(id);
}

export function resultLabel(check: Pick<Check, "result" | "severity">): string {
  if (check.severity && check.result === "na") return "Not probed";
  return RUBRIC.results[check.result].label;
}

export function gradeLine(run: { overall_score: number | null; grade: string | null }): string {
  if (run.overall_score === null) return "No grade";
  const score = `${formatScore(run.overall_score)} out of 100`;
  return run.grade ? `Grade ${run.grade}, ${score}` : score;
}

/** Follows a store's name, such as ` on a phone (Size=M)`. Empty for the usual journey. */
export function journeyWords({ device, variant }: JourneyChoice): string {
  return `${device === "phone" ? " on a phone" : ""}${variantText(variant) && ` (${variantText(variant)})`}`;
}

export function reportTitle(run: Pick<RunDocument, "engine" | "url" | "device" | "variant">): string {
  return `${ENGINE_NAMES[run.engine]} of ${storeName(run.url)}${journeyWords(run)}`;
}

export function signingWords({ signed }: Pick<RunDocument, "signed">): string {
  return signed ? "Signed (Web Bot Auth)" : "Unsigned";
}
