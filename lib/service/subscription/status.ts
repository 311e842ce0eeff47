/** Watches go on while Stripe retries a payment. */
export const RUNNING_STATUSES: readonly string[] = ["active", "trialing", "past_due"];

/** In any other status it can still be charged, so no second one is sold. */
export function hasEnded(status: string): boolean {
  return status === "canceled" || status === "incomplete_expired";
}

export function dateOf(stripeSeconds: number): Date {
  return new Date(stripeSeconds * 1000);
}
