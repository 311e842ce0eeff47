import type { ReactElement } from "react";
import { orderLabel } from "@/app/order/labels";
import { Row, Rows } from "@/components/commerce/rows";
import { Badge, EmptyState, Section } from "@/components/ui";
import { ENGINE_NAMES, formatDate } from "@/lib/report";
import { listOrders } from "@/lib/service/orders/find";
import { listOffers } from "@/lib/service/orders/offers";
import type { Member } from "@/lib/service/viewers/viewer";

export async function OrdersSection({ member }: { member: Member }): Promise<ReactElement> {
  const orders = (await listOrders(member.userId)).filter(({ state }) => state !== "expired");
  const lead = listOffers().billing ? undefined : "Billing is off on this server, so every audit is free.";
  return (
    <Section id="orders" title="Orders" lead={lead}>
      {orders.length === 0 ? (
        <EmptyState title="No orders yet">
          Each walk and deep audit appears here, with its invoice and any refund.
        </EmptyState>
      ) : (
        <Rows>
          {orders.map((order) => (
            <Row
              key={order.id}
              href={`/order/${order.id}`}
              title={`${ENGINE_NAMES[order.kind]} of ${order.site}`}
              detail={`${formatDate(order.createdAt)} · ${order.price}`}
              badge={<Badge tone={orderLabel(order).tone}>{orderLabel(order).label}</Badge>}
            />
          ))}
        </Rows>
      )}
    </Section>
  );
}
