import { randomBytes } from "node:crypto";
import type Stripe from "stripe";

// The fields that the stand-in keeps, typed by the SDK so that a renamed field fails the type check.
export type Session = Pick<
  Stripe.Checkout.Session,
  | "id"
  | "object"
  | "mode"
  | "metadata"
  | "status"
  | "payment_status"
  | "amount_total"
  | "currency"
  | "client_reference_id"
  | "customer_email"
  | "expires_at"
  | "success_url"
  | "cancel_url"
  | "url"
> & { payment_intent: string | null; invoice: string | null; customer: string | null };
export type Payment = Pick<Stripe.PaymentIntent, "id" | "object" | "amount" | "currency" | "status">;
export type Invoice = Pick<Stripe.Invoice, "id" | "object" | "hosted_invoice_url">;
export type Refund = Pick<Stripe.Refund, "id" | "object" | "amount" | "status" | "failure_reason" | "metadata"> & {
  payment_intent: string;
};
export type Chargeback = Pick<Stripe.Dispute, "id" | "object" | "amount" | "status"> & { payment_intent: string };
export type StripeEvent = Pick<Stripe.Event, "id" | "object" | "type"> & { data: { object: object } };
export type Form = Record<string, string>;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly type = status < 500 ? "invalid_request_error" : "api_error",
  ) {
    super(message);
  }
}

export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString("hex")}`;

export function find<T>(objects: Map<string, T>, id: string | null | undefined): T {
  const found = objects.get(id ?? "");
  if (!found) throw new ApiError(404, "resource_missing", `No such object: '${id}'`);
  return found;
}

export function required(form: Form, name: string): string {
  const value = form[name];
  if (!value) throw new ApiError(400, "parameter_missing", `Missing required param: ${name}.`);
  return value;
}

/** This account has Managed Payments on by default, as new ones do. It takes only products with a tax code. */
function refuseUnderManagedPayments(form: Form): void {
  if (form["managed_payments[enabled]"] === "false") return;
  const clash = Object.keys(form).find((name) => /^(invoice_creation|tax_id_collection|automatic_tax)/.test(name));
  if (clash) throw new ApiError(400, "parameter_invalid", `${clash} cannot be used with Managed Payments.`);
  required(form, "line_items[0][price_data][product_data][tax_code]");
}

export function metadataOf(form: Form): Form {
  const entries = Object.entries(form).filter(([name]) => name.startsWith("metadata["));
  return Object.fromEntries(entries.map(([name, value]) => [name.slice("metadata[".length, -1), value]));
}

function inlinePrice(form: Form) {
  required(form, "line_items[0][price_data][product_data][name]");
  const unit_amount = Number(required(form, "line_items[0][price_data][unit_amount]"));
  return { unit_amount, currency: required(form, "line_items[0][price_data][currency]") };
}

/** One Stripe account: its objects, and what a buyer, a bank or the Dashboard can do to them. */
export class Ledger {
  readonly sessions = new Map<string, Session>();
  readonly sessionForms = new Map<string, Form>();
  readonly payments = new Map<string, Payment>();
  readonly invoices = new Map<string, Invoice>();
  readonly refunds = new Map<string, Refund>();
  readonly chargebacks = new Map<string, Chargeback>();
  readonly events: StripeEvent[] = [];
  /** Card refunds succeed at once; bank refunds start as `pending`. */
  newRefundStatus = "succeeded";
  onEvent: (event: StripeEvent) => void = () => {};

  constructor(readonly url: string) {}

  /** `price` is the stored one that the line names; without it, the line gives its own. */
  createSession(form: Form, price = inlinePrice(form)): Session {
    refuseUnderManagedPayments(form);
    const id = newId("cs_test");
    const session: Session = {
      id,
      object: "checkout.session",
      status: "open",
      payment_status: "unpaid",
      mode: required(form, "mode"),
      metadata: metadataOf(form),
      customer: form.customer ?? null,
      amount_total: price.unit_amount * Number(required(form, "line_items[0][quantity]")),
      currency: price.currency,
      client_reference_id: form.client_reference_id ?? null,
      customer_email: form.customer_email ?? null,
      expires_at: Math.floor(Date.now() / 1000) + 86_400,
      success_url: required(form, "success_url"),
      cancel_url: form.cancel_url ?? null,
      url: `${this.url}/pay/${id}`,
      payment_intent: null,
      invoice: null,
    };
    this.sessions.set(id, session);
    this.sessionForms.set(id, form);
    return session;
  }

  /** A delayed method, such as a bank debit, completes the session before the money moves. */
  pay(sessionId: string, { delayed = false } = {}): Payment {
    const session = this.close(sessionId, "complete");
    const payment: Payment = {
      id: newId("pi"),
      object: "payment_intent",
      amount: session.amount_total ?? 0,
      currency: session.currency ?? "usd",
      status: "processing",
    };
    this.payments.set(payment.id, payment);
    session.payment_intent = payment.id;
    if (!delayed) this.collect(session);
    this.emit("checkout.session.completed", session);
    return payment;
  }

  endDelayedPayment(sessionId: string, outcome: "succeeded" | "failed"): void {
    const session = find(this.sessions, sessionId);
    if (outcome === "succeeded") this.collect(session);
    else find(this.payments, session.payment_intent).status = "requires_payment_method";
    this.emit(`checkout.session.async_payment_${outcome}`, session);
  }

  expire(sessionId: string): Session {
    const session = this.close(sessionId, "expired");
    this.emit("checkout.session.expired", session);
    return session;
  }

  refundsOf(paymentId: string | null | undefined): Refund[] {
    return [...this.refunds.values()].filter((refund) => refund.payment_intent === paymentId).reverse();
  }

  refund(paymentId: string, amount?: number, metadata: Form = {}): Refund {
    const payment = find(this.payments, paymentId);
    const left = this.refundsOf(paymentId)
      .filter(({ status }) => status !== "failed" && status !== "canceled")
      .reduce((sum, refund) => sum - refund.amount, payment.amount);
    const disputed = [...this.chargebacks.values()].some((c) => c.payment_intent === paymentId && c.status !== "won");
    if (payment.status !== "succeeded") throw new ApiError(400, "charge_not_refundable", "No successful charge.");
    if (disputed) throw new ApiError(400, "charge_disputed", "The charge has been charged back.");
    if (left === 0) throw new ApiError(400, "charge_already_refunded", "The charge has already been refunded.");
    if (amount && amount > left) throw new ApiError(400, "amount_too_large", "More than is left to refund.");
    const refund: Refund = {
      id: newId("re"),
      object: "refund",
      amount: amount ?? left,
      status: this.newRefundStatus,
      payment_intent: paymentId,
      metadata,
    };
    this.refunds.set(refund.id, refund);
    this.emit("refund.created", refund);
    this.emit("charge.refunded", { id: newId("ch"), object: "charge", payment_intent: paymentId });
    return refund;
  }

  endRefund(refundId: string, status: "succeeded" | "failed"): void {
    const refund = find(this.refunds, refundId);
    refund.status = status;
    if (status === "failed") refund.failure_reason = "expired_or_canceled_card";
    this.emit(status === "failed" ? "refund.failed" : "refund.updated", refund);
  }

  chargeBack(paymentId: string): Chargeback {
    const { amount } = find(this.payments, paymentId);
    const id = newId("du");
    const dispute: Chargeback = { id, object: "dispute", amount, status: "needs_response", payment_intent: paymentId };
    this.chargebacks.set(id, dispute);
    this.emit("charge.dispute.created", dispute);
    return dispute;
  }

  endChargeback(id: string, status: "won" | "lost"): void {
    const dispute = find(this.chargebacks, id);
    dispute.status = status;
    this.emit("charge.dispute.closed", dispute);
  }

  close(sessionId: string, status: "complete" | "expired"): Session {
    const session = find(this.sessions, sessionId);
    if (session.status !== "open") throw new ApiError(400, "session_not_open", "The session is not open.");
    return Object.assign(session, { status, url: null });
  }

  private collect(session: Session): void {
    find(this.payments, session.payment_intent).status = "succeeded";
    session.payment_status = "paid";
    if (this.sessionForms.get(session.id)?.["invoice_creation[enabled]"] !== "true") return;
    const id = newId("in");
    this.invoices.set(id, { id, object: "invoice", hosted_invoice_url: `${this.url}/invoice/${id}` });
    session.invoice = id;
  }

  emit(type: Stripe.Event.Type, object: object): void {
    const event: StripeEvent = { id: newId("evt"), object: "event", type, data: { object: structuredClone(object) } };
    this.events.push(event);
    this.onEvent(event);
  }
}
