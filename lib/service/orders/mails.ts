import { ENGINE_NAMES, headline } from "@/lib/report";
import { orderSeen } from "@/lib/report/notices";
import { openingLines } from "@/lib/report/opening";
import { verdictLine } from "@/lib/report/verdict";
import { gradeLine } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";
import type { Order } from "@/lib/service/database/generated/client";
import type { MailContent } from "@/lib/service/mail/compose";
import { reportUrl } from "@/lib/service/runs/read";
import { settings } from "@/lib/service/settings";
import { formatMoney } from "./money";

export function orderUrl(orderId: string): string {
  return `${settings().APP_URL}/order/${orderId}`;
}

/** Such as "walk of shop.example". */
export function auditName({ kind, site }: Pick<Order, "kind" | "site">): string {
  return `${ENGINE_NAMES[kind].toLowerCase()} of ${site}`;
}

export function paymentReceivedMail(order: Order, runId: string): MailContent {
  return {
    subject: `Your ${auditName(order)} has started`,
    paragraphs: [
      `We received your payment of ${formatMoney(order)}. If we cannot finish the audit, we refund all of it without your asking.`,
      `Your order and its invoice: ${orderUrl(order.id)}`,
    ],
    action: { label: "Watch the audit", url: reportUrl(runId) },
  };
}

export function paymentFailedMail(order: Order): MailContent {
  return {
    subject: `The payment for your ${auditName(order)} did not go through`,
    paragraphs: [`Your bank did not complete the payment of ${formatMoney(order)}, so the audit has not started.`],
    action: { label: "See the order", url: orderUrl(order.id) },
  };
}

export function auditEndedMail(order: Order, runId: string, run: RunDocument | null): MailContent {
  const action = { label: "Read the report", url: reportUrl(runId) };
  if (run?.status === "complete") {
    const grade = run.grade ? [`${gradeLine(run)}.`] : [];
    return {
      subject: `Your ${auditName(order)} is ready`,
      paragraphs: [`${verdictLine(run)}.`, headline(run), ...openingLines(run), ...grade],
      action,
    };
  }
  const refund = `You get your ${formatMoney(order)} back in full. The report shows how far the refund has come.`;
  return {
    subject: `We could not finish your ${auditName(order)}`,
    paragraphs: [
      ...(run && orderSeen(run) ? [headline(run)] : []),
      run?.status_detail ?? "The audit ended before it had a result.",
      order.state === "paid" ? refund : "It has no grade, and nothing was charged.",
    ],
    action,
  };
}
