import type { ReactElement } from "react";
import { Notice } from "@/components/ui";

const CONFIRMATIONS = {
  decided: "Your decision is on the report, and the owner is being told.",
  refunded: "The money is on its way back through Stripe.",
  repaid: "The order is recorded as repaid, and the buyer is being told.",
};
export type Done = keyof typeof CONFIRMATIONS;

export function Confirmation({ done }: { done: unknown }): ReactElement | null {
  const text = Object.entries(CONFIRMATIONS).find(([name]) => name === done)?.[1];
  return text ? (
    <Notice tone="good" role="status">
      {text}
    </Notice>
  ) : null;
}
