import { fromMinorUnits, type SessionState, totalOf } from "@/lib/extract/protocols/session-state";
import { bareId } from "@/lib/extract/protocols/variant-id";
import type { LiveCart, TaskItem } from "@/lib/run/live-task";
import type { ItemId } from "./item-ids";

export interface Ordered extends ItemId {
  item: TaskItem;
}

/** A session as the cart that tasks are graded on. Null where its lines cannot be read. */
export function cartOf(state: SessionState | null, url: string, ordered: readonly Ordered[]): LiveCart | null {
  if (!state?.line_items) return null;
  const money = (amount: number | null): string[] => (amount === null ? [] : [fromMinorUnits(amount, state.currency)]);
  // The parts of a bundle are not goods of their own.
  const lines = state.line_items
    .filter(({ parent_id }) => parent_id === null)
    .map(({ item, quantity, totals }) => {
      const asked = ordered.find(({ id }) => id === item.id)?.item;
      return {
        text: item.title ?? item.id,
        urls: asked ? [asked.url] : [],
        variant_id: asked ? asked.variant_id : bareId(item.id),
        quantity,
        amounts: [...money(item.price), ...money(totalOf(totals, "subtotal"))],
      };
    });
  const [subtotal = null] = money(totalOf(state.totals, "subtotal"));
  return { url, lines, subtotal, currency: state.currency?.toUpperCase() ?? null };
}
