import type { Tone } from "@/components/ui";
import type { OrderSummary } from "@/lib/service/orders/find";
import type { RefundNotice } from "@/lib/service/refunds/describe";

export const REFUND_TONES: Record<RefundNotice["state"], Tone> = {
  due: "warn",
  pending: "info",
  succeeded: "good",
  partial: "info",
  failed: "bad",
  charged_back: "neutral",
  repaid: "good",
};

const ORDER_LABELS: Record<OrderSummary["state"], { label: string; tone: Tone }> = {
  open: { label: "Not paid yet", tone: "warn" },
  processing: { label: "Payment on its way", tone: "info" },
  paid: { label: "Paid", tone: "good" },
  expired: { label: "Never paid", tone: "neutral" },
  failed: { label: "Payment failed", tone: "bad" },
  free: { label: "No charge", tone: "neutral" },
};

export function orderLabel({ state, refund }: OrderSummary): { label: string; tone: Tone } {
  return refund ? { label: refund.label, tone: REFUND_TONES[refund.state] } : ORDER_LABELS[state];
}
