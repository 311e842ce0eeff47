import type { RunDocument } from "@/lib/run/document";
import { firstFix } from "./fix-cards";
import { SALE_RISKS_TITLE, saleRisks } from "./sale-risks";

export const FIRST_FIX_TITLE = "Do this first";

/** What stands beside the verdict, as plain lines for the text formats and for mail. */
export function openingLines(run: RunDocument): string[] {
  const first = firstFix(run);
  return [
    ...saleRisks(run).map((risk) => `${SALE_RISKS_TITLE}: ${risk.clause}. ${risk.check.evidence}`),
    ...(first ? [`${FIRST_FIX_TITLE}: ${first.title}.`] : []),
  ];
}
