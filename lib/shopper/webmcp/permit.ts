import { SURE_WORDS } from "@/lib/lexicon";
import type { ToolPurpose } from "@/lib/run/route-evidence";
import type { OutgoingRequest } from "../browser/navigation-gate";
import { isRead, wordsOf } from "../permits/request-words";
import { MIGHT_ORDER } from "../permits/requests";

/**
 * A tool runs read-only, like a guess, since its name is only its own word. This is narrower still: nobody sees what a
 * tool sends, and a plain write to the checkout may be the form that orders.
 */
export function objectionToTool(purpose: ToolPurpose, request: OutgoingRequest): string | null {
  const words = wordsOf(request).join(" ");
  if (isRead(request) || !(SURE_WORDS.checkout.within(words) || /\bcheckouts\b/.test(words))) return null;
  const isHarmless =
    purpose === "checkout" ? /\b(sessions?|start|begin|init|url|link)\b/ : /\b(cart|line items?) add\b/;
  return isHarmless.test(words) ? null : MIGHT_ORDER;
}
