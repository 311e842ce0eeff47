import type { RunDocument } from "@/lib/run/document";
import { whyUnfinished } from "./assess";

export interface ReportNotice {
  tone: "bad" | "warn" | "info";
  title: string;
  text: string;
}

/** What the store said, where the walk or a shopping task met an order that nobody asked for. */
export function orderSeen({ journey, live_runs }: RunDocument): string | null {
  const order = journey?.order_seen;
  if (order) return `At ${order.url} your store said: “${order.quote}”.`;
  return live_runs?.find(({ failure_class }) => failure_class === "overshoot")?.summary ?? null;
}

/** What must be read before the score of an assessed run is believed. */
export function reportNotices(run: RunDocument): ReportNotice[] {
  const notices: ReportNotice[] = [];
  const order = orderSeen(run);
  if (order) {
    const text = `We never mean to order. ${order} Look for an order at the time of this report, and cancel it.`;
    notices.push({ tone: "bad", title: "An order may have been placed", text });
  }
  const unfinished = whyUnfinished(run);
  if (unfinished) notices.push({ tone: "warn", title: "We could not finish, so there is no grade", text: unfinished });
  if (run.score_cap && run.overall_score !== null) {
    notices.push({ tone: "warn", title: `The score is capped at ${run.score_cap.score}`, text: run.score_cap.reason });
  }
  const untried =
    run.deep && run.overall_score !== null ? ["cart", "checkout"].filter((id) => run.sections[id] === null) : [];
  if (untried.length > 0) {
    const text = `Nothing tried your ${untried.join(" or ")}, so the score says nothing of whether an agent can buy.`;
    notices.push({ tone: "warn", title: "The score leaves out buying", text });
  }
  const helped = run.journey?.model_helped ?? [];
  if (helped.length > 0) {
    notices.push({ tone: "info", title: "An AI model helped where our rules ran out", text: helped.join(" ") });
  }
  if (run.engine === "scan") {
    const text =
      "No purchase was attempted: a scan reads your pages with no browser. Only a walk tries your cart and checkout.";
    notices.push({ tone: "info", title: "What a scan cannot tell you", text });
  }
  return notices;
}
