import { db } from "@/lib/service/database/client";
import type { Prisma } from "@/lib/service/database/generated/client";
import type { OrderState } from "@/lib/service/database/generated/enums";
import { ServiceError } from "@/lib/service/errors";
import { isId } from "@/lib/service/ids";
import { describeRefund, type RefundNotice } from "@/lib/service/refunds/describe";
import { stripe, stripeUnavailable } from "@/lib/service/stripe/client";
import type { Member } from "@/lib/service/viewers/viewer";
import { formatPrice } from "./offers";
import type { AuditKind } from "./schemas";
import { trySettleOrder } from "./settle";

const WITH_FIRST_RUN = { runs: { where: { purpose: "order" }, select: { id: true } } } as const;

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

function summarizeOrder(order: Prisma.OrderGetPayload<{ include: typeof WITH_FIRST_RUN }>): OrderSummary {
  const { id, kind, url, site, question, state, createdAt, checkoutUrl, delivered } = order;
  const facts = { id, kind, url, site, question, state, createdAt, checkoutUrl, delivered };
  return { ...facts, price: formatPrice(order), runId: order.runs[0]?.id ?? null, refund: describeRefund(order) };
}

/** A filter for the orders that this member may see. */
export function ordersOpenTo(member: Member): { userId?: string } {
  return member.role === "operator" ? {} : { userId: member.userId };
}

/** An unpaid order is first read from Stripe, as a buyer often returns from paying before the webhook arrives. */
export async function findOrder(member: Member, id: string): Promise<OrderSummary | null> {
  if (!isId(id)) return null;
  const where = { id, ...ordersOpenTo(member) };
  if (await db().order.count({ where: { ...where, state: { in: ["open", "processing"] } } })) {
    await trySettleOrder(id);
  }
  const order = await db().order.findFirst({ where, include: WITH_FIRST_RUN });
  return order && summarizeOrder(order);
}

/** Asked for each time, as Stripe's invoice links expire. */
export async function findInvoiceUrl(member: Member, id: string): Promise<string> {
  const where = { id, state: "paid", ...ordersOpenTo(member) } as const;
  const order = isId(id) ? await db().order.findFirst({ where }) : null;
  if (!order?.sessionId) throw new ServiceError(404, "not_found", "You have no paid order with this id.");
  const { invoice } = await stripe()
    .checkout.sessions.retrieve(order.sessionId, { expand: ["invoice"] })
    .catch((error) => {
      throw stripeUnavailable(error, "Stripe, which keeps the invoice, did not answer. Try again shortly.");
    });
  if (typeof invoice === "object" && invoice?.hosted_invoice_url) return invoice.hosted_invoice_url;
  throw new ServiceError(404, "invoice_not_ready", "Stripe has not made this invoice yet. Try again in a few minutes.");
}

/** Newest first. */
export async function listOrders(userId: string): Promise<OrderSummary[]> {
  const orders = await db().order.findMany({
    where: { userId },
    include: WITH_FIRST_RUN,
    orderBy: { createdAt: "desc" },
  });
  return orders.map(summarizeOrder);
}
