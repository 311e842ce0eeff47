import type { Billing } from "./billing";
import { dispatchBilling } from "./billing-api";
import { ApiError, type Form, find, type Ledger, metadataOf } from "./ledger";

export type Reply = { status: number; body: object };
export type ApiCall = { route: string; form: Form; idempotencyKey?: string };

/**
 * `down` fails before Stripe sees the request, and `refused` is a validation error: neither is saved. `saved-error` is
 * a 500 that Stripe saves under the idempotency key and replays. `lost-reply` does the work and drops the connection.
 */
export type FaultMode = "down" | "refused" | "saved-error" | "lost-reply";
type Fault = { route: string; mode: FaultMode; times: number };

const list = (data: object[]) => ({ object: "list", has_more: false, data });

function errorReply({ status, type, code, message }: ApiError): Reply {
  return { status, body: { error: { type, code, message } } };
}

function readSession(ledger: Ledger, id: string, form: Form): object {
  const session = find(ledger.sessions, id);
  const expanded = Object.entries(form).flatMap(([name, value]) => (name.startsWith("expand[") ? [value] : []));
  const { payment_intent: payment, invoice } = session;
  return {
    ...session,
    payment_intent: payment && expanded.includes("payment_intent") ? find(ledger.payments, payment) : payment,
    invoice: invoice && expanded.includes("invoice") ? find(ledger.invoices, invoice) : invoice,
  };
}

function dispatch(ledger: Ledger, { route, form }: ApiCall): object {
  const id = /\/(cs_\w+)/.exec(route)?.[1] ?? "";
  switch (id ? route.replace(id, ":id") : route) {
    case "POST /v1/checkout/sessions":
      return ledger.createSession(form);
    case "GET /v1/checkout/sessions/:id":
      return readSession(ledger, id, form);
    case "POST /v1/checkout/sessions/:id/expire":
      return ledger.expire(id);
    case "POST /v1/refunds":
      return ledger.refund(form.payment_intent ?? "", form.amount ? Number(form.amount) : undefined, metadataOf(form));
    case "GET /v1/refunds":
      return list(ledger.refundsOf(form.payment_intent));
    case "GET /v1/disputes":
      return list([...ledger.chargebacks.values()].filter((c) => c.payment_intent === form.payment_intent));
    default:
      throw new ApiError(404, "unknown_route", `Unrecognized request URL (${route}).`);
  }
}

/** Stripe's HTTP API over a ledger, with idempotency keys and injected faults. */
export class Api {
  readonly calls: ApiCall[] = [];
  private faults: Fault[] = [];
  private readonly saved = new Map<string, { request: string; reply: Reply }>();

  constructor(
    private readonly ledger: Ledger,
    private readonly billing: Billing,
  ) {}

  /** `route` is a prefix, such as `POST /v1/refunds`; the empty one matches every call. */
  fail(route: string, mode: FaultMode, times = Number.POSITIVE_INFINITY): void {
    this.faults.push({ route, mode, times });
  }

  recover(): void {
    this.faults = [];
  }

  /** What a day's wait does. */
  forgetIdempotencyKeys(): void {
    this.saved.clear();
  }

  /** Null when the reply is to be lost. */
  answer(call: ApiCall): Reply | null {
    this.calls.push(call);
    const fault = this.faults.find(({ route, times }) => times > 0 && call.route.startsWith(route));
    if (fault) fault.times -= 1;
    if (fault?.mode === "down") return errorReply(new ApiError(503, "unavailable", "Stripe is unavailable."));
    if (fault?.mode === "refused") return errorReply(new ApiError(400, "balance_insufficient", "Insufficient funds."));
    const reply = this.once(call, () => {
      if (fault?.mode === "saved-error") throw new ApiError(500, "internal", "An unknown error occurred.");
      return dispatchBilling(this.billing, call.route, call.form) ?? dispatch(this.ledger, call);
    });
    return fault?.mode === "lost-reply" ? null : reply;
  }

  private once(call: ApiCall, work: () => object): Reply {
    const request = JSON.stringify([call.route, call.form]);
    const earlier = this.saved.get(call.idempotencyKey ?? "");
    if (earlier?.request === request) return earlier.reply;
    if (earlier) return errorReply(new ApiError(400, "key_reused", "Other parameters.", "idempotency_error"));
    const reply = attempt(work);
    if (call.idempotencyKey) this.saved.set(call.idempotencyKey, { request, reply });
    return reply;
  }
}

function attempt(work: () => object): Reply {
  try {
    return { status: 200, body: structuredClone(work()) };
  } catch (error) {
    if (error instanceof ApiError) return errorReply(error);
    throw error;
  }
}
