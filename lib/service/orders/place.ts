import { randomInt } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { type JourneyChoice, journeyChoiceKey, journeyChoiceOf, journeyChoiceSchema } from "@/lib/run/journey-choice";
import type { TestOrderRequest } from "@/lib/run/test-order-request";
import { db, lock, type Queryable, transaction } from "@/lib/service/database/client";
import type { Order, Prisma, Run } from "@/lib/service/database/generated/client";
import { ServiceError } from "@/lib/service/errors";
import { newId } from "@/lib/service/ids";
import { startFirstRun } from "@/lib/service/runs/create";
import { isOpenOwnStore, startOwnStoreAudit } from "@/lib/service/runs/own-stores";
import { stripeUnavailable } from "@/lib/service/stripe/client";
import { createCheckout, discardCheckout } from "@/lib/service/stripe/create-checkout";
import { ago, fromNow, HOUR, MINUTE } from "@/lib/service/time";
import { type Member, requireMember, type Viewer } from "@/lib/service/viewers/viewer";
import { checkSale, saleWarnings, WAY_IN } from "./check-sale";
import { confirmPayment } from "./confirm-payment";
import { orderUrl } from "./mails";
import { listOffers } from "./offers";
import { type AuditRequest, testOrderIn } from "./schemas";
import { trySettleOrder } from "./settle";
import { openTestOrder, sealTestOrder } from "./test-order-code";

interface Checkout {
  orderId: string;
  checkoutUrl: string;
}

export type Placed = { run: Run } | (Checkout & { warnings: string[] });

/** What makes two orders the same order. */
type Wish = Pick<Order, "kind" | "url" | "site" | "question"> & { userId: string };

/** What a buyer may ask for besides. */
type Extras = JourneyChoice & { tryRoutes?: true; testOrder?: TestOrderRequest };

const trialSchema = z.object({ tryRoutes: z.literal(true).optional() });

function isSameJourney({ options }: Pick<Order | Run, "options">, extras: Extras): boolean {
  const isSameTrial = trialSchema.parse(options).tryRoutes === extras.tryRoutes;
  return isSameTrial && journeyChoiceKey(journeyChoiceSchema.parse(options)) === journeyChoiceKey(extras);
}

function newOrder(
  wish: Wish,
  { testOrder, ...journey }: Extras,
): Wish & { id: string; options: Prisma.InputJsonObject; nextCheckAt: Date } {
  const deep = { seed: randomInt(2 ** 31), ...(testOrder && { testOrder: sealTestOrder(testOrder) }) };
  const options = { ...(wish.kind === "deep" && deep), ...journey };
  return { ...wish, id: newId(), options, nextCheckAt: fromNow(MINUTE) };
}

async function findRunUnderWay(client: Queryable, wish: Wish, extras: Extras): Promise<Run | null> {
  const runs = await client.run.findMany({ where: { order: wish, purpose: "order", state: { not: "finished" } } });
  return runs.find((run) => isSameJourney(run, extras)) ?? null;
}

function startFree(wish: Wish, extras: Extras): Promise<Run> {
  return transaction(async (tx) => {
    await lock(tx, `order:${wish.userId}`);
    const underWay = await findRunUnderWay(tx, wish, extras);
    if (underWay) return underWay;
    const { currency } = listOffers()[wish.kind];
    const data = { ...newOrder(wish, extras), state: "free" as const, amount: 0, currency, startedAt: new Date() };
    return startFirstRun(tx, await tx.order.create({ data }));
  });
}

/** The same audit, paid for and not yet ended. Stripe is asked first, as a buyer can be back before its webhook. */
async function findBought(wish: Wish, extras: Extras): Promise<Run | null> {
  const unpaid = await db().order.findMany({ where: { ...wish, state: { in: ["open", "processing"] } } });
  await Promise.all(unpaid.map(({ id }) => trySettleOrder(id)));
  const moving = await db().order.findFirst({ where: { ...wish, state: "processing" } });
  if (!moving) return findRunUnderWay(db(), wish, extras);
  const message = "Your bank is still moving your payment for this audit. It starts by itself when that arrives.";
  throw new ServiceError(409, "payment_on_its_way", message, { extensions: { order_url: orderUrl(moving.id) } });
}

async function findOpenCheckout(client: Queryable, wish: Wish, extras: Extras): Promise<Checkout | null> {
  const { amount, currency } = listOffers()[wish.kind];
  const recent = await client.order.findMany({
    where: { ...wish, amount, currency, state: "open", createdAt: { gt: ago(HOUR) } },
  });
  const open = recent.find(
    (order) => isSameJourney(order, extras) && isDeepStrictEqual(openTestOrder(order.options), extras.testOrder),
  );
  return open?.checkoutUrl ? { orderId: open.id, checkoutUrl: open.checkoutUrl } : null;
}

/** Asking twice, even at once, leads to the same payment page, so that nobody pays twice by accident. */
async function openCheckout(wish: Wish, member: Member, extras: Extras): Promise<Checkout> {
  const open = await findOpenCheckout(db(), wish, extras);
  if (open) return open;
  const { amount, currency } = listOffers()[wish.kind];
  const order = { ...newOrder(wish, extras), amount, currency };
  // Stripe first: a crash or a lost race leaves a session whose address nobody has, so nobody can pay it.
  const checkout = await createCheckout(order, member.email);
  const opened = await transaction(async (tx) => {
    await lock(tx, `order:${wish.userId}`);
    const first = await findOpenCheckout(tx, wish, extras);
    if (first) return first;
    await tx.order.create({ data: { ...order, ...checkout, state: "open" } });
    return { orderId: order.id, checkoutUrl: checkout.checkoutUrl };
  });
  if (opened.orderId !== order.id) await discardCheckout(checkout.sessionId);
  return opened;
}

/** Before the new payment page is given out, those of the orders that it replaces are closed. */
async function closeLeftOrders({ userId, site, kind }: Wish, { orderId }: Checkout): Promise<void> {
  const left = await db().order.findMany({ where: { userId, site, kind, state: "open", id: { not: orderId } } });
  await Promise.all(left.map(confirmPayment)).catch((error) => {
    throw stripeUnavailable(
      error,
      "We could not close your earlier order, and nothing was charged. Try again shortly.",
    );
  });
}

/** Starts a free audit, or opens the payment for one that we have checked we can deliver. */
export async function placeOrder(viewer: Viewer, request: AuditRequest): Promise<Placed> {
  const { url, kind, question } = request;
  const testOrder = testOrderIn(request);
  const trial = kind === "walk" && request.try_routes ? { tryRoutes: true as const } : {};
  const extras = { ...journeyChoiceOf(request), ...trial, ...(testOrder && { testOrder }) };
  if (viewer.role === "visitor" && !testOrder && isOpenOwnStore(url)) {
    return { run: await startOwnStoreAudit({ url, engine: kind, question: question || undefined, options: extras }) };
  }
  const member = requireMember(viewer);
  const { address, check } = await checkSale(member, url, testOrder);
  const wish = { userId: member.userId, kind, url: address.url, site: address.key, question: question || null };
  if (!check) return { run: await startFree(wish, extras) };
  const bought = await findBought(wish, extras);
  if (bought) return { run: bought };
  if (!check.sellable) {
    const message = `${check.detail} ${WAY_IN[check.reason]} Nothing was charged.`;
    throw new ServiceError(422, "cannot_deliver", message, { extensions: { reason: check.reason } });
  }
  const checkout = await openCheckout(wish, member, extras);
  await closeLeftOrders(wish, checkout);
  return { ...checkout, warnings: saleWarnings(check) };
}
