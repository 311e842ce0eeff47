import type { RunDocument } from "@/lib/run/document";
import { firstFix } from "./fix-cards";
import { SALE_RISKS_TITLE, saleRisks } from "./sale-risks";

export const FIRST_FIX_TITLE = "Do this first";

/** With nothing to fix and no checkout tried, the first thing to do is the test that would try it. */
export function nextTest({ verdict, engine, status, routes }: RunDocument): string | null {
  if (verdict.checkout !== "not_tested") return null;
  if (engine === "scan") return status === "complete" ? "Run a walk, which tries your cart and checkout" : null;
  const isUntried = routes?.some(({ outcome }) => outcome === "not_tried");
  return isUntried ? "Walk again with the trial of routes, which shops as agents do here" : null;
}

/** What stands beside the verdict, as plain lines for the text formats and for mail. */
export function openingLines(run: RunDocument): string[] {
  const first = firstFix(run)?.title ?? nextTest(run);
  return [
    ...saleRisks(run).map((risk) => `${SALE_RISKS_TITLE}: ${risk.clause}. ${risk.check.evidence}`),
    ...(first ? [`${FIRST_FIX_TITLE}: ${first}.`] : []),
  ];
}
