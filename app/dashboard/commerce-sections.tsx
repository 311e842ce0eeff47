import type { ReactElement } from "react";
import { orderLabel } from "@/app/order/labels";
import { signedInMember } from "@/app/viewer";
import { ActionForm } from "@/components/account/action-form";
import { DecisionBadge } from "@/components/commerce/decision-badge";
import { Row, Rows } from "@/components/commerce/rows";
import { Badge, Card, EmptyState, Section } from "@/components/ui";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { checkTitle, ENGINE_NAMES, formatDate } from "@/lib/report";
import { listDisputes } from "@/lib/service/disputes/list";
import { listOrders } from "@/lib/service/orders/list";
import { listOffers } from "@/lib/service/orders/offers";
import { listWatches } from "@/lib/service/weekly/list";
import { switchWeeklyScan } from "./weekly-action";

export async function OrdersSection(): Promise<ReactElement> {
  const { userId } = await signedInMember("/dashboard");
  const orders = (await listOrders(userId)).filter(({ state }) => state !== "expired");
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

export async function DisputesSection(): Promise<ReactElement | null> {
  const disputes = await listDisputes((await signedInMember("/dashboard")).userId);
  if (disputes.length === 0) return null;
  return (
    <Section id="disputes" title="Disputes">
      <Rows>
        {disputes.map(({ id, runId, run, createdAt, checkIds, decision }) => (
          <Row
            key={id}
            href={`/report/${runId}#dispute`}
            title={`${ENGINE_NAMES[run.engine]} of ${run.site}`}
            detail={`${formatDate(createdAt)} · ${checkIds.map(checkTitle).join("; ")}`}
            badge={<DecisionBadge decision={decision} />}
          />
        ))}
      </Rows>
    </Section>
  );
}

export async function WeeklyScanSwitch({ url }: { url: string }): Promise<ReactElement> {
  const watches = await listWatches((await signedInMember("/dashboard")).userId);
  const watch = watches.find(({ site }) => site === parseStoreAddress(url).key);
  return (
    <Card title="Weekly scan" aside={<Badge tone={watch ? "good" : "neutral"}>{watch ? "On" : "Off"}</Badge>}>
      <p className="text-muted">
        A free scan every week, with a mail only when a result has changed.
        {watch && ` The next is due on ${formatDate(watch.nextScanAt)}.`}
      </p>
      <ActionForm
        action={switchWeeklyScan}
        hidden={{ url, on: String(!watch) }}
        label={watch ? "Stop weekly scans" : "Scan every week"}
        variant="secondary"
      />
    </Card>
  );
}
