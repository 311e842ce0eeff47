import type { ReactElement } from "react";
import { REFUND_TONES } from "@/app/order/labels";
import { Row, Rows } from "@/components/commerce/rows";
import { ActionForm } from "@/components/forms/action-form";
import { Badge, Card, Choice, Disclosure, EmptyState, Section } from "@/components/ui";
import { formatDate } from "@/lib/report";
import type { OrderWithBuyer } from "@/lib/service/operator-queue";
import { auditName } from "@/lib/service/orders/mails";
import { formatMoney } from "@/lib/service/orders/money";
import { describeRefund } from "@/lib/service/refunds/describe";
import { recordRepaid, refundAgain } from "./actions";

const titleOf = (order: OrderWithBuyer): string => `${formatMoney(order)} for a ${auditName(order)}`;

function detailOf({ createdAt, user, paymentId }: OrderWithBuyer): string {
  return [formatDate(createdAt), user?.email ?? "account deleted", paymentId].join(" · ");
}

function RefundBadge({ order }: { order: OrderWithBuyer }): ReactElement | null {
  const refund = describeRefund(order);
  return refund && <Badge tone={REFUND_TONES[refund.state]}>{refund.label}</Badge>;
}

function StuckRefund({ order }: { order: OrderWithBuyer }): ReactElement {
  const hidden = { id: order.id };
  const failed = order.refundState === "failed";
  return (
    <Card title={<span className="wrap-anywhere">{titleOf(order)}</span>} aside={<RefundBadge order={order} />}>
      <p className="wrap-anywhere text-muted text-sm">
        {detailOf(order)} · <a href={`/order/${order.id}`}>The order</a>
      </p>
      <p className="wrap-anywhere">
        {order.refundError ? `Stripe said: ${order.refundError}` : "The refund was cancelled at Stripe."}
      </p>
      <p className="text-muted">
        {failed ? "It is not tried again without you." : "It is tried again by itself, at least once an hour."}
      </p>
      <ActionForm action={refundAgain} hidden={hidden} label="Refund in full now" />
      {failed && (
        <ActionForm
          action={recordRepaid}
          hidden={hidden}
          label="Record it as repaid"
          variant="secondary"
          foldedUnder="I repaid it another way"
        >
          <p className="text-muted">This tells the buyer that they have been repaid, and cannot be undone.</p>
          <Choice name="confirmed" value="yes" label={`I have paid the buyer ${formatMoney(order)}`} required />
        </ActionForm>
      )}
    </Card>
  );
}

export function Refunds({
  needingHelp,
  recent,
}: {
  needingHelp: OrderWithBuyer[];
  recent: OrderWithBuyer[];
}): ReactElement {
  return (
    <Section id="refunds" title="Refunds">
      {needingHelp.length === 0 && <EmptyState title="No refund needs a hand" />}
      {needingHelp.map((order) => (
        <StuckRefund key={order.id} order={order} />
      ))}
      {recent.length > 0 && (
        <Disclosure summary="Recent refunds and chargebacks">
          <Rows>
            {recent.map((order) => (
              <Row
                key={order.id}
                href={`/order/${order.id}`}
                title={titleOf(order)}
                detail={detailOf(order)}
                badge={<RefundBadge order={order} />}
              />
            ))}
          </Rows>
        </Disclosure>
      )}
    </Section>
  );
}
