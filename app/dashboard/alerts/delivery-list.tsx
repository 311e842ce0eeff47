import type { ReactElement } from "react";
import { Row, Rows } from "@/components/commerce/rows";
import { Badge, type Tone } from "@/components/ui";
import { timeAhead } from "@/components/watch/states";
import { formatDateTime } from "@/lib/report";
import type { DeliveryView } from "@/lib/service/alerts/schemas";

export const KIND_NAMES: Record<DeliveryView["kind"], string> = { mail: "Mail", webhook: "Webhook", slack: "Slack" };

function stateOf({ state, result }: DeliveryView): [Tone, string] {
  if (state === "pending") return result === null ? ["info", "On its way"] : ["warn", "Trying again"];
  return state === "delivered" ? ["neutral", "Delivered"] : ["bad", "Not delivered"];
}

function detailOf({ kind, to, created_at, attempts, result, next_attempt_at }: DeliveryView): string {
  return [
    `${KIND_NAMES[kind]} to ${to}`,
    formatDateTime(created_at),
    attempts > 1 && `${attempts} attempts`,
    result && (next_attempt_at ? `${result} Next attempt ${timeAhead(next_attempt_at)}.` : result),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function DeliveryList({ deliveries }: { deliveries: DeliveryView[] }): ReactElement {
  return (
    <Rows>
      {deliveries.map((delivery) => {
        const [tone, label] = stateOf(delivery);
        const badge = <Badge tone={tone}>{label}</Badge>;
        return (
          <Row key={delivery.id} href={delivery.url} title={delivery.title} detail={detailOf(delivery)} badge={badge} />
        );
      })}
    </Rows>
  );
}
