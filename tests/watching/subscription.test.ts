import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { POST as receive } from "@/app/api/stripe/webhook/route";
import { deleteAccount } from "@/lib/service/account/delete";
import { db } from "@/lib/service/database/client";
import { openPortal, subscribe } from "@/lib/service/subscription/buy";
import { sweepSubscriptions, syncSubscription } from "@/lib/service/subscription/sync";
import { DAY, HOUR, MINUTE } from "@/lib/service/time";
import { showWatch } from "@/lib/service/watches/view";
import { walkNow } from "@/lib/service/watches/walk-now";
import { saveRun } from "../accounts/runs";
import { createMember } from "../support/accounts";
import { startMailServer } from "../support/mail-server";
import { configure, useService } from "../support/service";
import { signedWebhook, startStripe } from "../support/stripe/server";
import { blocked, endWalk, makeAllDue, queuedRuns, reached, untested, watchStore } from "./walks";

let mail = null;
let stripe = null;
let owner = null;
beforeAll(async () => {
  mail = await startMailServer();
});
afterAll(() => mail.close());
useService({ env: () => ({ SMTP_URL: mail.url }) });
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  stripe = await startStripe();
  configure(stripe.env);
  owner = await createMember();
});
afterEach(() => stripe.close().then(vi.useRealTimers));

const subjects = () => mail.to(owner.email).map(({ subject }) => subject);
const pass = (ms) => vi.setSystemTime(Date.now() + ms);
const toPeriodEnd = (subscription) => vi.setSystemTime(subscription.items.data[0].current_period_end * 1000);
const sessionIn = (url) => url.split("/").pop();
const charges = () => [...stripe.billing.invoices.values()].map(({ amount_paid }) => amount_paid);

async function send(events) {
  for (const event of events) expect((await receive(signedWebhook(event, "http://localhost"))).ok).toBe(true);
}

/** The ways in which Stripe's events so far can reach us. */
const ARRIVALS = {
  "once, in order": () => send(stripe.ledger.events.splice(0)),
  "twice, at the same time": () =>
    Promise.all(stripe.ledger.events.splice(0).flatMap((event) => [send([event]), send([event])])),
  "newest first, and all old ones again": () => send(stripe.ledger.events.toReversed()),
  never: () => Promise.resolve(pass(HOUR)).then(() => sweepSubscriptions()),
};
const inOrder = ARRIVALS["once, in order"];

async function provenStores(...sites) {
  for (const site of sites) {
    await watchStore(owner, site);
    await endWalk(reached());
    pass(MINUTE);
  }
}

async function subscribed(...sites) {
  await provenStores(...sites);
  const subscription = stripe.billing.subscribe(sessionIn(await subscribe(owner)));
  await inOrder();
  return subscription;
}

/** The stores that the schedule walks now. */
async function walked(endingAt = () => reached()) {
  await makeAllDue();
  const sites = (await queuedRuns()).map(({ site }) => site);
  for (const site of sites) await endWalk(endingAt(site));
  return sites.sort().join(" ");
}

describe.each(Object.keys(ARRIVALS))("with events that come %s", (arrival) => {
  it("watches run exactly while they are paid for", async () => {
    const { billing } = stripe;
    const arrive = ARRIVALS[arrival];
    await provenStores("a.example", "b.example");
    const page = await subscribe(owner);
    expect(await walked()).toBe("");
    const subscription = billing.subscribe(sessionIn(page));
    await arrive();
    expect(await walked()).toBe("a.example b.example");

    billing.changeQuantity(subscription, 1);
    await arrive();
    expect(await walked()).toBe("a.example");
    billing.changeQuantity(subscription, 2);
    await arrive();
    expect(await walked()).toBe("a.example b.example");

    toPeriodEnd(subscription);
    billing.endPeriod(subscription, { cardWorks: false });
    await arrive();
    expect(await walked()).toBe("a.example b.example");
    billing.giveUp(subscription, "unpaid");
    await arrive();
    expect(await walked()).toBe("");
    await expect(subscribe(owner)).rejects.toMatchObject({ code: "already_subscribed" });
    billing.payOpenInvoice(subscription);
    billing.cancelAtPeriodEnd(subscription);
    await arrive();
    expect(await walked()).toBe("a.example b.example");

    toPeriodEnd(subscription);
    expect(await walked()).toBe("");
    billing.endPeriod(subscription);
    await arrive();
    const pauses = mail.to(owner.email).map(({ subject, text }) => `${subject}: ${text.split(".")[0]}`);
    expect(pauses).toEqual([
      "We have stopped watching b.example: Your subscription now covers fewer stores than you watch",
      "We have stopped watching 2 stores: Your payment failed, and is no longer being retried",
      "We have stopped watching 2 stores: The time that you paid for has ended",
    ]);
    expect([billing.subscriptions.size, billing.creditNotes]).toEqual([1, []]);
  });
});

describe("buying", () => {
  it("waits for a walk that gives a verdict, which is free and alerts nobody", async () => {
    const store = await watchStore(owner, "a.example", { journeys: [{}, { device: "phone" }] });
    expect(await queuedRuns()).toHaveLength(1);
    await endWalk(untested());
    await expect(subscribe(owner)).rejects.toMatchObject({ code: "no_verdict_yet" });
    await walkNow(owner, store.id);
    await endWalk(blocked());
    await expect(walkNow(owner, store.id)).rejects.toMatchObject({ status: 402 });
    expect([await walked(), subjects()]).toEqual(["", []]);
    expect(stripe.ledger.sessions.get(sessionIn(await subscribe(owner)))).toMatchObject({
      amount_total: 2900,
      currency: "usd",
    });
  });

  it("takes an earlier audit's verdict, and never charges for the operator's own store", async () => {
    configure({ ...stripe.env, OWN_STORES: "own.example" });
    await saveRun({ engine: "walk", url: "http://a.example/", userId: owner.userId });
    const stores = [await watchStore(owner, "a.example"), await watchStore(owner, "own.example")];
    expect(await Promise.all(stores.map(async ({ id }) => (await showWatch(owner, id)).standing))).toEqual([
      "unpaid",
      "free",
    ]);
    expect(await walked()).toBe("own.example");
  });

  it("leaves one page that can be paid, whatever is clicked or lost", async () => {
    await provenStores("a.example");
    stripe.api.fail("POST /v1/customers", "lost-reply", 1);
    const pages = await Promise.all([1, 2, 3].map(() => subscribe(owner)));
    expect(new Set(pages).size).toBe(1);
    await provenStores("b.example");
    const larger = await subscribe(owner);
    expect(() => stripe.billing.subscribe(sessionIn(pages[0]))).toThrow("not open");
    stripe.billing.subscribe(sessionIn(larger));
    await expect(subscribe(owner)).rejects.toMatchObject({ code: "already_subscribed" });
    expect(charges()).toEqual([5800]);
  });

  it("is possible again after Stripe has cancelled, and an older reading undoes nothing", async () => {
    const first = await subscribed("a.example");
    stripe.billing.giveUp(first, "canceled");
    await syncSubscription(await db().subscription.findFirst(), new Date(Date.now() - HOUR));
    expect(await walked()).toBe("a.example");
    stripe.billing.subscribe(sessionIn(await subscribe(owner)));
    await inOrder();
    expect([await walked(), stripe.billing.customers.size, stripe.billing.prices.size]).toEqual(["a.example", 1, 1]);
  });

  it("opens a portal in which the quantity can be changed", async () => {
    await expect(openPortal(owner)).rejects.toMatchObject({ code: "no_subscription" });
    await subscribed("a.example");
    expect([await openPortal(owner), await openPortal(owner)]).toEqual(Array(2).fill(`${stripe.url}/portal`));
    expect([...stripe.billing.portalConfigurations.values()]).toMatchObject([
      { form: { "features[subscription_update][default_allowed_updates][0]": "quantity" } },
    ]);
  });
});

describe("a month with no verdict", () => {
  it("is credited for that store, once, through Stripe's faults", async () => {
    const subscription = await subscribed("a.example", "b.example");
    await walked((site) => (site === "a.example" ? reached() : untested()));
    toPeriodEnd(subscription);
    stripe.billing.endPeriod(subscription);
    stripe.api.fail("POST /v1/credit_notes", "saved-error", 1);
    stripe.api.fail("POST /v1/credit_notes", "lost-reply", 3);
    for (let hour = 0; hour < 4; hour++) {
      await Promise.all([sweepSubscriptions(), sweepSubscriptions()]);
      pass(HOUR);
    }
    await walked();
    toPeriodEnd(subscription);
    stripe.billing.endPeriod(subscription);
    await sweepSubscriptions();
    expect([charges(), subjects()]).toEqual([[5800, 5800, 2900], ["We have credited you $29"]]);
  });

  it("is paid back when no invoice follows, with what a change of quantity cost", async () => {
    const subscription = await subscribed("a.example");
    pass(10 * DAY);
    stripe.billing.changeQuantity(subscription, 3);
    stripe.billing.cancelAtPeriodEnd(subscription);
    toPeriodEnd(subscription);
    stripe.billing.endPeriod(subscription);
    for (const _ of [1, 2]) await sweepSubscriptions();
    expect(stripe.billing.creditNotes.map(({ refunded }) => refunded).reverse()).toEqual(charges());
    expect(await db().subscription.findFirst()).toMatchObject({ nextCheckAt: null });
  });
});

it("deleting the account cancels the subscription first, or deletes nothing", async () => {
  const subscription = await subscribed("a.example");
  stripe.api.fail("DELETE /v1/subscriptions", "down", 1);
  await expect(deleteAccount(owner, owner.email)).rejects.toThrow("nothing was deleted");
  expect(await db().user.count()).toBe(1);
  await deleteAccount(owner, owner.email);
  await inOrder();
  expect([subscription.status, await db().user.count()]).toEqual(["canceled", 0]);
});
