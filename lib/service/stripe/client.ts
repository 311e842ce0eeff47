import Stripe from "stripe";
import { ServiceError } from "@/lib/service/errors";
import { log } from "@/lib/service/log";
import { settings } from "@/lib/service/settings";
import { SECOND } from "@/lib/service/time";

function endpoint(url: string | undefined): Pick<Stripe.StripeConfig, "host" | "port" | "protocol"> {
  if (!url) return {};
  const { hostname, port, protocol } = new URL(url);
  return { host: hostname, port: port || undefined, protocol: protocol === "http:" ? "http" : "https" };
}

export function stripe(): Stripe {
  const { STRIPE_SECRET_KEY, STRIPE_API_URL } = settings();
  if (!STRIPE_SECRET_KEY) throw new ServiceError(503, "billing_off", "Billing is off: no Stripe key is set.");
  return new Stripe(STRIPE_SECRET_KEY, { ...endpoint(STRIPE_API_URL), timeout: 15 * SECOND, telemetry: false });
}

/** For a call that a person is waiting on: Stripe's own error goes to the log, and they get `message`. */
export function stripeUnavailable(err: unknown, message: string): ServiceError {
  log.error({ err }, "A call to Stripe failed");
  return new ServiceError(503, "stripe_unavailable", message, { retryAfterSeconds: 60 });
}

/** Stripe gives a related object as its id, or whole when expanded. */
export function idOf(related: string | { id: string } | null): string | null {
  return typeof related === "string" ? related : (related?.id ?? null);
}
