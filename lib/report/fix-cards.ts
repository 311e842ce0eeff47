import { fallsShort, recipeFor } from "@/lib/checks/catalog";
import { FIX_PLATFORMS, type FixRecipe, fixPlatform } from "@/lib/checks/fix-recipe";
import { correctionOf } from "@/lib/run/annotation";
import type { Check, GeneratedFix } from "@/lib/run/check";
import { type Severity, severitySchema } from "@/lib/run/deep-vocabulary";
import type { RunDocument } from "@/lib/run/document";
import { shutsEveryTask } from "@/lib/run/verdict";
import { dimensionPointsWon } from "@/lib/scoring/dimensions";
import { opensUntested, pointsWon } from "@/lib/scoring/points-won";
import { assess, deepRubric, sectionRules, standingOf } from "./assess";
import { saleRisks } from "./sale-risks";
import { titleFromId } from "./wording";

/** One cure, with every check that it mends. */
export interface FixCard extends Pick<FixRecipe, "id" | "title" | "why" | "who" | "reach" | "link"> {
  /** What the overall score would gain; 0 for advice, and in a run with no score. */
  points: number;
  /** The cure opens steps that were never reached, and these may fall short in their turn. */
  upTo: boolean;
  /** It cures what ended a walk short of the checkout. */
  endedJourney: boolean;
  /** In a deep audit, that of its gravest failing check. */
  severity: Severity | null;
  /** Null where the steps are the general ones. */
  platform: string | null;
  steps: readonly string[];
  checks: Check[];
  fixes: GeneratedFix[];
}

export const WHO_LABELS: Record<FixCard["who"], string> = { owner: "You can fix this", developer: "For a developer" };
export const REACH_LABELS: Record<FixCard["reach"], string> = { product: "This product", site: "Site-wide" };

const FIX_KINDS: Record<GeneratedFix["kind"], { name: string; language: string }> = {
  "json-ld": { name: "Product data (JSON-LD)", language: "html" },
  "open-graph": { name: "Open Graph tags", language: "html" },
  "robots-txt": { name: "Lines for robots.txt", language: "text" },
  "llms-txt": { name: "llms.txt", language: "text" },
  sitemap: { name: "sitemap.xml", language: "xml" },
};

export function fixTitle({ kind, example }: GeneratedFix): string {
  return `${example ? "Example to adapt" : "Ready to paste"}: ${FIX_KINDS[kind].name}`;
}

export function fixLanguage({ kind, language }: GeneratedFix): string {
  return language ?? FIX_KINDS[kind].language;
}

function endedJourney(run: RunDocument, check: Check): boolean {
  if (shutsEveryTask(check)) return true;
  if (!run.journey?.stop || standingOf(check) !== "failed") return false;
  const onTheWay = sectionRules(run)?.some(({ checks }) => checks.some(({ id, floor }) => floor && id === check.id));
  return (
    onTheWay || (check.severity === "critical" && check.source === "hard") || check.measured.own_token_closed === true
  );
}

const PRODUCT_STEPS = ["add_to_cart_succeeds", "live_cart_filled", "product_pages_load"];

/** Causes that lie in one product's page or settings, where a wall or a sign-in is the whole store's. */
const PRODUCT_CAUSES = [
  "no_control",
  "no_effect",
  "cart_empty",
  "store_message",
  "script_error",
  "error_response",
  "never_loaded",
];

/** A fault in a product's page or add is that product's until a second one shows it. */
function reachOf(recipe: FixRecipe, checks: readonly Check[]): FixCard["reach"] {
  const shownBy = ({ measured: { products, at_fault } }: Check): number =>
    Array.isArray(at_fault) ? at_fault.length : Number(products ?? 1);
  if (checks.some((check) => shownBy(check) >= 2)) return "site";
  const isOneProduct = ({ id, measured }: Check): boolean =>
    PRODUCT_STEPS.includes(id) && PRODUCT_CAUSES.includes(String(measured.cause));
  return checks.every(isOneProduct) ? "product" : recipe.reach;
}

function cardFor(run: RunDocument, recipe: FixRecipe, checks: Check[]): FixCard {
  const ids = checks.map((check) => check.id);
  const platform = fixPlatform(run.platform);
  const scored = sectionRules(run) !== null;
  const deep = deepRubric(run);
  return {
    ...recipe,
    reach: reachOf(recipe, checks),
    points: deep ? dimensionPointsWon(run, ids, deep) : scored ? pointsWon(run, ids) : 0,
    upTo: scored && opensUntested(run, ids),
    endedJourney: checks.some((check) => endedJourney(run, check)),
    severity:
      severitySchema.options.find((level) =>
        checks.some(({ severity, result }) => severity === level && result === "fail"),
      ) ?? null,
    platform: platform === "generic" ? null : FIX_PLATFORMS[platform],
    steps: recipe.steps[platform],
    checks,
    fixes: run.generated_fixes.filter((fix) => fix.cures.some((id) => ids.includes(id))),
  };
}

function weightOf(card: FixCard): number {
  return card.checks.reduce((sum, check) => sum + (check.result === "warn" ? 0 : check.weight), 0);
}

/** What ends a deep audit's journey leaves stages unscored, so the points of its cure understate it. */
function opensUnscored(card: FixCard): boolean {
  return card.endedJourney && (card.points === 0 || card.severity !== null);
}

/** One card for each cure, the one that wins most first. */
export function fixCards(stored: RunDocument): FixCard[] {
  const run = assess(stored);
  const cures = new Map<string, { recipe: FixRecipe; checks: Check[] }>();
  for (const check of run.checks.filter((each) => fallsShort(each) && !correctionOf(run, each.id))) {
    const recipe = recipeFor(check);
    if (recipe) cures.set(recipe.id, { recipe, checks: [...(cures.get(recipe.id)?.checks ?? []), check] });
  }
  return [...cures.values()]
    .map(({ recipe, checks }) => cardFor(run, recipe, checks))
    .sort(
      (a, b) => Number(opensUnscored(b)) - Number(opensUnscored(a)) || b.points - a.points || weightOf(b) - weightOf(a),
    );
}

/** What stops a purchase comes before what would cost a sale, and that before what only wins points. */
export function firstFix(run: RunDocument): FixCard | null {
  const cards = fixCards(run);
  const risky = saleRisks(run).flatMap(({ check }) => cards.filter(({ checks }) => checks.includes(check)));
  return cards.find((card) => card.endedJourney) ?? risky[0] ?? cards.find((card) => card.points > 0) ?? null;
}

/** Null for a card that would not move the score. */
export function pointsLabel(card: FixCard): string | null {
  return card.points > 0 ? `${card.upTo ? "up to " : ""}+${card.points.toFixed(1)} points` : null;
}

export function cardFacts(card: FixCard): string {
  const severity = card.severity && `${titleFromId(card.severity)} severity`;
  return [severity, pointsLabel(card), WHO_LABELS[card.who], REACH_LABELS[card.reach]].filter(Boolean).join(" · ");
}

/** What we saw, said once where several checks saw the same. */
export function observations(card: FixCard): string[] {
  const seen = card.checks.map((check) => check.evidence);
  return seen.filter((text, index) => !seen.slice(0, index).some((earlier) => text.endsWith(earlier)));
}

export function howHeading(card: FixCard): string {
  return card.platform ? `How to fix it on ${card.platform}` : "How to fix it";
}
