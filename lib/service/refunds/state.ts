import type { RefundState } from "@/lib/service/database/generated/enums";

/** What Stripe says about one payment. */
export interface PaymentHistory {
  refunds: { amount: number; status: string | null; failure_reason?: string }[];
  chargebacks: { status: string }[];
}

interface Debt {
  amount: number;
  owed: boolean;
  previous: RefundState;
}

/** Inquiries and disputes that we won leave the money with us. */
const HARMLESS_CHARGEBACK = /^(won|prevented|warning_.*)$/;

function isLive({ status }: PaymentHistory["refunds"][number]): boolean {
  return status !== "failed" && status !== "canceled";
}

export function refundedAmount({ refunds }: PaymentHistory): number {
  return refunds.filter(isLive).reduce((sum, refund) => sum + refund.amount, 0);
}

export function refundStateOf(history: PaymentHistory, { amount, owed, previous }: Debt): RefundState {
  if (previous === "repaid") return "repaid";
  const live = history.refunds.filter(isLive);
  if (refundedAmount(history) >= amount) {
    return live.every(({ status }) => status === "succeeded") ? "succeeded" : "pending";
  }
  if (history.chargebacks.some(({ status }) => !HARMLESS_CHARGEBACK.test(status))) return "charged_back";
  if (history.refunds.some(({ status }) => status === "failed")) return "failed";
  // A refund that someone cancelled, or that Stripe refused, is not sent again without the operator.
  if (owed) return previous === "failed" || live.length < history.refunds.length ? "failed" : "due";
  return live.length > 0 ? "partial" : "none";
}

/** The whole payment has gone back or is on its way. After a part of it, or a refund that failed, the order stands. */
export function isGivenBack({ refundState }: { refundState: RefundState }): boolean {
  return !["none", "partial", "failed"].includes(refundState);
}
