import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { signedInMember } from "@/app/viewer";
import { AutoRefresh } from "@/components/commerce/auto-refresh";
import { orderPath } from "@/components/commerce/paths";
import { Badge, ButtonLink, Card, Notice, Page } from "@/components/ui";
import { ENGINE_NAMES, formatDateTime } from "@/lib/report";
import { findOrder, type OrderSummary } from "@/lib/service/orders/find";
import { orderLabel, REFUND_TONES } from "../labels";

export const metadata: Metadata = { title: "Your order", robots: { index: false } };

interface Props {
  params: Promise<{ id: string }>;
  /** Stripe sends the buyer back with `paid`. It proves nothing, and only says where they want to go. */
  searchParams: Promise<{ paid?: string }>;
}

const PAYMENT_NOTES: Partial<Record<OrderSummary["state"], string>> = {
  open: "Nothing has been charged. The audit starts as soon as you have paid.",
  processing:
    "Your bank is still moving the money, which can take a few days. The audit starts by itself when it arrives, and we will write to you.",
  expired: "The payment page lapsed, or a later order took its place. Nothing was charged.",
  failed: "Your bank did not complete the payment, so the audit has not started.",
};

function Status({ order, confirming }: { order: OrderSummary; confirming: boolean }): ReactElement | null {
  const { refund, state } = order;
  if (refund) {
    return (
      <Notice tone={REFUND_TONES[refund.state]} title={refund.title}>
        {refund.text}
      </Notice>
    );
  }
  if (confirming) {
    return (
      <Notice role="status" title="We are confirming your payment">
        There is no need to pay again. The audit starts by itself, and we will write to you when it has.
        <AutoRefresh seconds={5} />
      </Notice>
    );
  }
  return PAYMENT_NOTES[state] ? <Notice tone={orderLabel(order).tone}>{PAYMENT_NOTES[state]}</Notice> : null;
}

function Facts({ order }: { order: OrderSummary }): ReactElement {
  const { label, tone } = orderLabel(order);
  const facts = {
    Address: order.url,
    Question: order.question,
    Price: order.price,
    Ordered: formatDateTime(order.createdAt),
    Reference: order.id,
  };
  return (
    <Card level={2} title="Details" aside={<Badge tone={tone}>{label}</Badge>}>
      <dl className="space-y-3">
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name} className="grid gap-x-6 sm:grid-cols-[7rem_1fr]">
              <dt className="text-muted">{name}</dt>
              <dd className="wrap-anywhere">{value}</dd>
            </div>
          ))}
      </dl>
    </Card>
  );
}

function MissingOrder(): ReactElement {
  return (
    <Page title="No such order" lead="The link is not whole, or the order was made with another account." width="text">
      <ButtonLink href="/dashboard#orders">See your orders</ButtonLink>
    </Page>
  );
}

export default async function OrderRecordPage({ params, searchParams }: Props): Promise<ReactElement> {
  const [{ id }, { paid }] = await Promise.all([params, searchParams]);
  const order = await findOrder(await signedInMember(`/order/${encodeURIComponent(id)}`), id);
  if (!order) return <MissingOrder />;
  const { kind, site, state, runId, checkoutUrl } = order;
  if (paid !== undefined && runId) redirect(`/report/${runId}`);
  const confirming = paid !== undefined && state === "open";
  return (
    <Page
      width="text"
      eyebrow="Your order"
      title={<span className="wrap-anywhere">{`${ENGINE_NAMES[kind]} of ${site}`}</span>}
    >
      <div className="space-y-5">
        <Status order={order} confirming={confirming} />
        <Facts order={order} />
        <div className="flex flex-wrap gap-3">
          {runId && <ButtonLink href={`/report/${runId}`}>Open the report</ButtonLink>}
          {checkoutUrl && !confirming && <ButtonLink href={checkoutUrl}>Pay {order.price}</ButtonLink>}
          {(state === "expired" || state === "failed") && (
            <ButtonLink href={orderPath(order.url, kind)}>Order again</ButtonLink>
          )}
          {state === "paid" && (
            <ButtonLink href={`/order/${id}/invoice`} variant="secondary">
              Invoice
            </ButtonLink>
          )}
          <ButtonLink href="/dashboard#orders" variant="secondary">
            All orders
          </ButtonLink>
        </div>
      </div>
    </Page>
  );
}
