import type Stripe from "stripe";
import { db, transaction } from "@/lib/service/database/client";
import type { Subscription } from "@/lib/service/database/generated/client";
import { notifyUser } from "@/lib/service/mail/notices";
import { stripe } from "@/lib/service/stripe/client";
import { HOUR } from "@/lib/service/time";
import { type Credit, creditMail } from "./mails";
import { dateOf, hasEnded } from "./status";

const REASON = "no_verdict";

/** A month's invoices, newest first: its own, and one for each change of quantity. */
interface Month {
  start: Date;
  end: Date;
  invoices: Stripe.Invoice[];
}

async function endedMonths({ customerId, settledUntil }: Subscription, now: Date): Promise<Month[]> {
  const { data } = await stripe().invoices.list({ customer: customerId, status: "paid", limit: 100 });
  const months = new Map<number, Month>();
  for (const invoice of data.filter(({ billing_reason }) => billing_reason?.startsWith("subscription"))) {
    // An invoice's own period looks back; its lines say what it pays for.
    const periods = invoice.lines.data.map(({ period }) => period);
    const end = Math.max(...periods.map((period) => period.end));
    const start = dateOf(Math.min(...periods.filter((period) => period.end === end).map((period) => period.start)));
    months.set(end, { start, end: dateOf(end), invoices: [...(months.get(end)?.invoices ?? []), invoice] });
  }
  const isDue = ({ end }: Month): boolean => end <= now && (settledUntil === null || end > settledUntil);
  return [...months.values()].filter(isDue).sort((a, b) => +a.end - +b.end);
}

async function storesWithVerdict(userId: string, { start, end }: Month): Promise<number> {
  const sites = await db().run.groupBy({
    by: ["site"],
    where: {
      userId,
      journeyWalk: {
        cause: { not: "trial" },
        verdict: { in: ["reached", "blocked"] },
        endedAt: { gte: start, lt: end },
      },
    },
  });
  return sites.length;
}

/** Stripe forgets an idempotency key after a day and replays a saved error, so the invoice's notes are read first. */
async function creditInvoice(invoice: Stripe.Invoice, amount: number, refund: boolean, now: Date): Promise<void> {
  const { data: notes } = await stripe().creditNotes.list({ invoice: invoice.id });
  if (notes.some(({ metadata }) => metadata?.reason === REASON)) return;
  const refunded = refund ? Math.min(amount, invoice.amount_paid) : 0;
  await stripe().creditNotes.create(
    {
      invoice: invoice.id,
      amount,
      refund_amount: refunded || undefined,
      credit_amount: amount - refunded || undefined,
      memo: "No walk gave a verdict.",
      metadata: { reason: REASON },
    },
    { idempotencyKey: `credit-${invoice.id}-${Math.floor(now.getTime() / HOUR)}` },
  );
}

async function creditMonth(userId: string, month: Month, refunded: boolean, now: Date): Promise<Credit | null> {
  const { invoices } = month;
  const lastCharge = invoices.flatMap(({ lines }) => lines.data).find(({ amount }) => amount > 0);
  if (!lastCharge) return null;
  const paidStores = lastCharge.quantity ?? 1;
  const idleStores = paidStores - (await storesWithVerdict(userId, month));
  const paid = invoices.reduce((sum, { total }) => sum + total, 0);
  if (idleStores <= 0 || paid <= 0) return null;
  const amount = Math.round((paid * idleStores) / paidStores);
  let left = amount;
  for (const invoice of invoices) {
    const part = Math.min(left, invoice.total);
    if (part <= 0) continue;
    await creditInvoice(invoice, part, refunded, now);
    left -= part;
  }
  return { amount, currency: lastCharge.currency, idleStores, until: month.end, refunded };
}

/** Gives back each store's share of an ended month in which no walk of it gave a verdict: as money, where no invoice follows. */
export async function creditIdleMonths(row: Subscription, subscription: Stripe.Subscription, now: Date): Promise<void> {
  const { userId } = row;
  const item = subscription.items.data[0];
  if (!item) return;
  const ended = hasEnded(subscription.status);
  const lastEnd = dateOf(
    ended && dateOf(item.current_period_end) <= now ? item.current_period_end : item.current_period_start,
  );
  if (row.settledUntil && row.settledUntil >= lastEnd) return;
  const settleUntil = (settledUntil: Date, credit: Credit | null): Promise<void> =>
    transaction(async (tx) => {
      const where = { userId, OR: [{ settledUntil: null }, { settledUntil: { lt: settledUntil } }] };
      const { count } = await tx.subscription.updateMany({ where, data: { settledUntil } });
      if (count > 0 && credit) await notifyUser(tx, userId, creditMail(credit));
    });
  for (const month of await endedMonths(row, now))
    await settleUntil(month.end, await creditMonth(userId, month, ended, now));
  await settleUntil(lastEnd, null);
}
