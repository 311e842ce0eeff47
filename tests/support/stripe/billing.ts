import type Stripe from "stripe";
import { ApiError, type Form, find, type Ledger, metadataOf, newId, required } from "./ledger";

// As in the ledger, the fields are typed by the SDK. A subscription's period is on its item.
export type Price = Pick<Stripe.Price, "id" | "object" | "currency" | "lookup_key" | "product"> & {
  unit_amount: number;
};
type Item = Pick<Stripe.SubscriptionItem, "id" | "current_period_start" | "current_period_end"> & {
  price: Price;
  quantity: number;
};
export type Subscription = Pick<
  Stripe.Subscription,
  "id" | "object" | "status" | "cancel_at" | "cancel_at_period_end" | "ended_at"
> & {
  customer: string;
  items: { data: [Item] };
  cancellation_details: Pick<Stripe.Subscription.CancellationDetails, "reason">;
};
type Line = Pick<Stripe.InvoiceLineItem, "amount" | "currency" | "period" | "quantity">;
type Bill = Pick<Stripe.Invoice, "id" | "object" | "status" | "billing_reason" | "total" | "amount_paid"> & {
  customer: string;
  lines: { data: Line[] };
};
type CreditNote = Pick<Stripe.CreditNote, "id" | "object" | "amount" | "metadata"> & {
  invoice: string;
  refunded: number;
};

const now = () => Math.floor(Date.now() / 1000);

function monthAfter(seconds: number): number {
  const date = new Date(seconds * 1000);
  return date.setUTCMonth(date.getUTCMonth() + 1) / 1000;
}

/** Stripe Billing: what time, a bank and the customer portal do to a subscription. */
export class Billing {
  readonly customers = new Map<string, { id: string; email?: string; balance: number }>();
  readonly prices = new Map<string, Price>();
  readonly subscriptions = new Map<string, Subscription>();
  readonly invoices = new Map<string, Bill>();
  readonly creditNotes: CreditNote[] = [];
  readonly portalConfigurations = new Map<string, { id: string; metadata: Form; form: Form }>();

  constructor(readonly ledger: Ledger) {}

  /** The buyer pays a session in `subscription` mode. */
  subscribe(sessionId: string): Subscription {
    const session = this.ledger.close(sessionId, "complete");
    const form = find(this.ledger.sessionForms, sessionId);
    const item = {
      id: newId("si"),
      price: find(this.prices, form["line_items[0][price]"]),
      quantity: Number(form["line_items[0][quantity]"]),
      current_period_start: now(),
      current_period_end: monthAfter(now()),
    };
    const subscription: Subscription = {
      id: newId("sub"),
      object: "subscription",
      customer: required(form, "customer"),
      status: "active",
      items: { data: [item] },
      cancel_at: null,
      cancel_at_period_end: false,
      cancellation_details: { reason: null },
      ended_at: null,
    };
    this.subscriptions.set(subscription.id, subscription);
    session.payment_status = "paid";
    this.ledger.emit("customer.subscription.created", subscription);
    this.collect(this.billPeriod(subscription, "subscription_create"));
    this.ledger.emit("checkout.session.completed", session);
    return subscription;
  }

  /** What Stripe does when the period is over: it ends the subscription, or moves the period on and tries the card. */
  endPeriod(subscription: Subscription, { cardWorks = true } = {}): void {
    const [item] = subscription.items.data;
    if (subscription.cancel_at !== null) {
      this.end(subscription, "cancellation_requested", item.current_period_end);
      return;
    }
    item.current_period_start = item.current_period_end;
    item.current_period_end = monthAfter(item.current_period_end);
    const invoice = this.billPeriod(subscription, "subscription_cycle");
    if (cardWorks) this.collect(invoice);
    else this.ledger.emit("invoice.payment_failed", invoice);
    this.update(subscription, { status: cardWorks ? "active" : "past_due" });
  }

  /** The last retry fails. The account's settings decide which status follows. */
  giveUp(subscription: Subscription, status: "unpaid" | "canceled"): void {
    if (status === "canceled") this.end(subscription, "payment_failed");
    else this.update(subscription, { status });
  }

  payOpenInvoice(subscription: Subscription): void {
    this.collect(this.invoicesOf(subscription.customer).find(({ status }) => status === "open"));
    this.update(subscription, { status: "active" });
  }

  /** In the portal, with `always_invoice`: the unused time is credited and the rest of the period charged. */
  changeQuantity(subscription: Subscription, quantity: number): void {
    const [item] = subscription.items.data;
    const { current_period_start: start, current_period_end: end, price } = item;
    const line = (count: number, sign: number): Line => ({
      amount: sign * Math.round((count * price.unit_amount * (end - now())) / (end - start)),
      currency: price.currency,
      period: { start: now(), end },
      quantity: count,
    });
    this.collect(this.bill(subscription, "subscription_update", [line(quantity, 1), line(item.quantity, -1)]));
    item.quantity = quantity;
    this.update(subscription, {});
  }

  /** In the portal, which says so by `cancel_at` alone under flexible billing. */
  cancelAtPeriodEnd(subscription: Subscription): void {
    this.update(subscription, { cancel_at: subscription.items.data[0].current_period_end });
  }

  end(subscription: Subscription, reason: "cancellation_requested" | "payment_failed", at = now()): Subscription {
    if (subscription.status === "canceled") throw new ApiError(404, "resource_missing", "No such subscription.");
    Object.assign(subscription, { status: "canceled", ended_at: at, cancellation_details: { reason } });
    this.ledger.emit("customer.subscription.deleted", subscription);
    return subscription;
  }

  /** Newest first, as every list is. */
  invoicesOf(customer: string | undefined): Bill[] {
    return [...this.invoices.values()].filter((invoice) => invoice.customer === customer).reverse();
  }

  createCreditNote(form: Form): CreditNote {
    const invoice = find(this.invoices, form.invoice);
    const [amount, refunded, credited] = ["amount", "refund_amount", "credit_amount"].map((name) =>
      Number(form[name] ?? 0),
    );
    const before = this.creditNotes
      .filter((note) => note.invoice === invoice.id)
      .reduce((sum, note) => sum + note.amount, 0);
    if (refunded + credited !== amount)
      throw new ApiError(400, "parameter_invalid", "The parts must sum to the amount.");
    if (amount + before > invoice.total || refunded > invoice.amount_paid) {
      throw new ApiError(400, "amount_too_large", "More than can be credited.");
    }
    find(this.customers, invoice.customer).balance -= credited;
    const note = {
      id: newId("cn"),
      object: "credit_note",
      invoice: invoice.id,
      amount,
      refunded,
      metadata: metadataOf(form),
    } as const;
    this.creditNotes.push(note);
    return note;
  }

  private update(subscription: Subscription, changes: Partial<Subscription>): void {
    this.ledger.emit("customer.subscription.updated", Object.assign(subscription, changes));
  }

  private billPeriod(subscription: Subscription, reason: Bill["billing_reason"]): Bill {
    const [{ price, quantity, current_period_start: start, current_period_end: end }] = subscription.items.data;
    const line = { amount: price.unit_amount * quantity, currency: price.currency, period: { start, end }, quantity };
    return this.bill(subscription, reason, [line]);
  }

  private bill({ customer }: Subscription, billing_reason: Bill["billing_reason"], data: Line[]): Bill {
    const total = data.reduce((sum, { amount }) => sum + amount, 0);
    const invoice: Bill = {
      id: newId("in"),
      object: "invoice",
      customer,
      status: "open",
      billing_reason,
      total,
      amount_paid: 0,
      lines: { data },
    };
    this.invoices.set(invoice.id, invoice);
    return invoice;
  }

  /** A credit balance, which is negative, is used up before the card is. */
  private collect(invoice: Bill): void {
    const customer = find(this.customers, invoice.customer);
    const due = invoice.total + customer.balance;
    customer.balance = Math.min(due, 0);
    this.ledger.emit("invoice.paid", Object.assign(invoice, { status: "paid", amount_paid: Math.max(due, 0) }));
  }
}
