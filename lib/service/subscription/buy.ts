import type Stripe from "stripe";
import { db } from "@/lib/service/database/client";
import type { Subscription } from "@/lib/service/database/generated/client";
import { isServiceError, ServiceError } from "@/lib/service/errors";
import { takeLimit } from "@/lib/service/limits";
import { settings } from "@/lib/service/settings";
import { stripe, stripeUnavailable } from "@/lib/service/stripe/client";
import { discardCheckout } from "@/lib/service/stripe/create-checkout";
import { fromNow, HOUR, MINUTE } from "@/lib/service/time";
import type { Member } from "@/lib/service/viewers/viewer";
import { standingsOf, storesThatAre } from "@/lib/service/watches/standing";
import { portalConfigurationId, stripePriceId } from "./catalog";
import { subscriptionUrl } from "./mails";
import { hasEnded } from "./status";
import { syncSubscription } from "./sync";

const PAGES_PER_HOUR = 30;
/** Short, as an open session is read again every two minutes. Stripe's least is half an hour. */
const SESSION_LASTS_MS = HOUR;

async function askStripe<T>(work: () => Promise<T>, excuse: string): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw isServiceError(error) ? error : stripeUnavailable(error, excuse);
  }
}

function takePageLimit(userId: string): Promise<void> {
  const refusal = `An account can open ${PAGES_PER_HOUR} payment pages an hour.`;
  return takeLimit({ key: `subscription-page:${userId}`, limit: PAGES_PER_HOUR, windowMs: HOUR, refusal });
}

async function customerOf({ userId, email }: Member): Promise<Subscription> {
  const known = await db().subscription.findUnique({ where: { userId } });
  if (known) return known;
  const { id: customerId } = await stripe().customers.create({ email });
  await db().subscription.createMany({ data: { userId, customerId }, skipDuplicates: true });
  return db().subscription.findUniqueOrThrow({ where: { userId } });
}

async function createSession(customer: string, stores: number): Promise<Stripe.Checkout.Session> {
  return stripe().checkout.sessions.create({
    mode: "subscription",
    managed_payments: { enabled: false },
    customer,
    customer_update: { name: "auto", address: "auto" },
    line_items: [{ price: await stripePriceId(), quantity: stores }],
    metadata: { stores },
    billing_address_collection: "required",
    tax_id_collection: { enabled: true },
    expires_at: Math.floor(fromNow(SESSION_LASTS_MS).getTime() / 1000),
    success_url: subscriptionUrl(),
    cancel_url: subscriptionUrl(),
  });
}

/** Only the session that is stored is ever shown, and only after the one before it can no longer be paid. */
async function payableSession(member: Member, stores: number): Promise<string> {
  const row = await customerOf(member);
  const { userId } = member;
  const readAt = new Date();
  const { openSession, subscription } = await syncSubscription(row, readAt);
  if (subscription && !hasEnded(subscription.status)) {
    throw new ServiceError(
      409,
      "already_subscribed",
      "You have a subscription already. Change it in the billing portal.",
    );
  }
  if (openSession?.url && openSession.metadata?.stores === String(stores)) return openSession.url;
  // This fails if the session has just been paid.
  if (openSession) await stripe().checkout.sessions.expire(openSession.id);
  const session = await createSession(row.customerId, stores);
  const { count } = await db().subscription.updateMany({
    where: { userId, sessionId: row.sessionId },
    data: { sessionId: session.id, nextCheckAt: fromNow(MINUTE) },
  });
  if (count > 0 && session.url) return session.url;
  await discardCheckout(session.id);
  return payableSession(member, stores);
}

/** The address at which to pay for every watch whose store has given a verdict. */
export async function subscribe(member: Member): Promise<string> {
  const { userId } = member;
  if (!settings().STRIPE_SECRET_KEY) throw new ServiceError(409, "billing_off", "Billing is off, so watching is free.");
  const stores = storesThatAre(await standingsOf(db(), [userId], new Date()), "paid", "unpaid").length;
  if (stores === 0) {
    const message =
      "We sell a watch only once a walk of its store has given a verdict. Watch a store: its first walk is free.";
    throw new ServiceError(409, "no_verdict_yet", message);
  }
  await takePageLimit(userId);
  const excuse = "We could not open the payment page, and nothing was charged. Try again shortly.";
  return askStripe(() => payableSession(member, stores), excuse);
}

/** The address of Stripe's portal, where the quantity, the card and a cancellation are changed. */
export async function openPortal({ userId }: Member): Promise<string> {
  const row = await db().subscription.findUnique({ where: { userId } });
  const none = new ServiceError(404, "no_subscription", "You have no subscription.");
  if (!row) throw none;
  await takePageLimit(userId);
  return askStripe(async () => {
    const price = (await syncSubscription(row)).subscription?.items.data[0]?.price;
    if (!price) throw none;
    const configuration = await portalConfigurationId(price);
    const asked = { customer: row.customerId, configuration, return_url: subscriptionUrl() };
    return (await stripe().billingPortal.sessions.create(asked)).url;
  }, "We could not open the billing portal. Try again shortly.");
}

/** Before an account is deleted: afterwards nobody could stop the payments. */
export async function cancelSubscription(userId: string): Promise<void> {
  const row = await db().subscription.findUnique({ where: { userId } });
  if (!row || !settings().STRIPE_SECRET_KEY) return;
  await askStripe(async () => {
    const { openSession, subscription } = await syncSubscription(row);
    if (openSession) await stripe().checkout.sessions.expire(openSession.id);
    if (subscription && !hasEnded(subscription.status)) await stripe().subscriptions.cancel(subscription.id);
  }, "We could not cancel your subscription, so nothing was deleted. Try again shortly.");
}
