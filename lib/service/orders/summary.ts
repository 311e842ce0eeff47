import type { Prisma } from "@/lib/service/database/generated/client";
import type { OrderState } from "@/lib/service/database/generated/enums";
import { describeRefund, type RefundNotice } from "@/lib/service/refunds/describe";
import { formatPrice } from "./offers";
import type { AuditKind } from "./schemas";

export const WITH_FIRST_RUN = { runs: { where: { purpose: "order" }, select: { id: true } } } as const;

/** An order as its buyer sees it. */
export interface OrderSummary {
  id: string;
  kind: AuditKind;
  url: string;
  site: string;
  question: string | null;
  state: OrderState;
  price: string;
  createdAt: Date;
  checkoutUrl: string | null;
  runId: string | null;
  delivered: boolean | null;
  refund: RefundNotice | null;
}

export function summarizeOrder(order: Prisma.OrderGetPayload<{ include: typeof WITH_FIRST_RUN }>): OrderSummary {
  const { id, kind, url, site, question, state, createdAt, checkoutUrl, delivered } = order;
  const facts = { id, kind, url, site, question, state, createdAt, checkoutUrl, delivered };
  return { ...facts, price: formatPrice(order), runId: order.runs[0]?.id ?? null, refund: describeRefund(order) };
}
