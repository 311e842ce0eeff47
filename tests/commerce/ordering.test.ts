import { describe, expect, test } from "vitest";
import { db } from "@/lib/service/database/client";
import { findInvoiceUrl, findOrder } from "@/lib/service/orders/find";
import { listOffers } from "@/lib/service/orders/offers";
import { openTestOrder } from "@/lib/service/orders/test-order-code";
import { ago, HOUR } from "@/lib/service/time";
import { sweep } from "@/lib/service/worker/sweep";
import { redirect, text } from "@/tests/stores/kit";
import { createMember } from "@/tests/support/accounts";
import { configure } from "@/tests/support/service";
import { ENDINGS, endRun, SHOP, sweepLater, times, useShop } from "./shop";

const shop = useShop();
const payable = () =>
  [...shop.stripe.ledger.sessions.values()].flatMap(({ status, url }) => (status === "open" ? url : []));

describe("with billing on", () => {
  test("answers 402 with a checkout that has the price, an invoice and a tax id, and starts nothing", async () => {
    const { status, headers, body } = await shop.order({ url: " http://Shop.Example/?utm_source=x " });
    const [session] = shop.stripe.ledger.sessions.values();
    expect([status, headers.get("content-type")]).toEqual([402, "application/problem+json"]);
    expect(body).toMatchObject({ checkout_url: session.url, warnings: [] });
    expect(session).toMatchObject({ amount_total: 4900, currency: "usd", customer_email: shop.owner.email });
    expect(shop.stripe.ledger.sessionForms.get(session.id)).toMatchObject({
      "invoice_creation[enabled]": "true",
      "tax_id_collection[enabled]": "true",
    });
    expect(await db().run.count()).toBe(0);
  });

  test("asking twice leads to one payment page", async () => {
    expect((await shop.order()).body.checkout_url).toBe((await shop.order()).body.checkout_url);
    expect(shop.stripe.ledger.sessions.size).toBe(1);
  });

  test("asking many times at once leads to one payment page", async () => {
    const answers = await times(6, () => shop.order());
    expect(new Set(answers.map(({ body }) => body.checkout_url)).size).toBe(1);
    expect(await db().order.count()).toBe(1);
    expect(payable()).toEqual([answers[0].body.checkout_url]);
  });

  test.each([
    ["with another question", () => ({ question: "Is it oak?" })],
    ["with a trial of routes", () => ({ try_routes: true })],
    ["for another page", () => ({ url: `${SHOP}products/oak-board` })],
    [
      "hours later",
      () =>
        db()
          .order.updateMany({ data: { createdAt: ago(3 * HOUR) } })
          .then(() => ({})),
    ],
  ])("ordering again %s closes the payment page that was left", async (_, again) => {
    const left = await shop.openOrder();
    const { body } = await shop.order(await again());
    expect(payable()).toEqual([body.checkout_url]);
    expect(await shop.reload(left)).toMatchObject({ state: "expired", checkoutUrl: null });
  });

  test("a trial of routes that was ordered goes to the run", async () => {
    const { id } = await shop.paidOrder({ try_routes: true });
    expect((await db().run.findFirst({ where: { orderId: id } })).options).toEqual({ tryRoutes: true });
    expect(await shop.order({ try_routes: "perhaps" })).toMatchObject({
      body: { detail: expect.stringContaining("true or false") },
    });
  });

  test("a new payment page is withheld until the one that was left is closed, which the sweep also does", async () => {
    const left = await shop.openOrder();
    shop.stripe.api.fail(`POST /v1/checkout/sessions/${left.sessionId}/expire`, "down");
    expect(await shop.order({ question: "Is it oak?" })).toMatchObject({ status: 503 });
    shop.stripe.api.recover();
    await sweepLater();
    expect([payable().length, (await shop.reload(left)).state]).toEqual([1, "expired"]);
  });

  test("a test order's code is stored encrypted, and so is one that the first release stored", async () => {
    const testOrder = { productUrl: `${SHOP}products/oak-board`, code: "FREE-FOR-TESTS" };
    const body = { kind: "deep", test_order_url: testOrder.productUrl, test_order_code: testOrder.code };
    expect((await shop.order(body)).body.checkout_url).toBe((await shop.order(body)).body.checkout_url);
    const order = await shop.paidOrder(body);
    async function expectSealed() {
      const { options, runs } = await shop.reload(order);
      expect(JSON.stringify([options, runs])).not.toContain(testOrder.code);
      expect([options, runs[0].options].map(openTestOrder)).toEqual([testOrder, testOrder]);
      expect([options.seed, runs[0].options.seed]).toEqual([order.options.seed, order.options.seed]);
    }
    await expectSealed();

    const data = { options: { seed: order.options.seed, testOrder } };
    await Promise.all([db().order.updateMany({ data }), db().run.updateMany({ data })]);
    expect(openTestOrder(data.options)).toEqual(testOrder);
    await sweep();
    await expectSealed();
  });

  test("asking again after paying, before any webhook, leads to the paid run until it has ended", async () => {
    const order = await shop.openOrder();
    shop.stripe.ledger.pay(order.sessionId);
    const again = await shop.order();
    expect(again).toMatchObject({ status: 202, body: { id: await endRun() } });
    expect((await shop.order()).status).toBe(402);
  });

  test("a bank payment that is on its way is not asked for a second time", async () => {
    const order = await shop.openOrder();
    shop.stripe.ledger.pay(order.sessionId, { delayed: true });
    expect(await shop.order()).toMatchObject({ status: 409, body: { code: "payment_on_its_way" } });
    expect(shop.stripe.ledger.sessions.size).toBe(1);
  });

  test("a deep audit's question and seed reach its run", async () => {
    const order = await shop.paidOrder({ kind: "deep", question: " Is it dishwasher safe? " });
    expect(order).toMatchObject({ amount: 14900, options: { seed: expect.any(Number) } });
    expect(order.runs).toMatchObject([{ engine: "deep", question: "Is it dishwasher safe?", options: order.options }]);
  });

  test.each([
    ["eur", "49.50", 4950, "€49.50"],
    ["jpy", "7000", 7000, "¥7,000"],
    ["kwd", "15", 15000, "KWD\u00a015"],
  ])("prices in %s are charged in Stripe's unit", (PRICE_CURRENCY, PRICE_WALK, amount, price) => {
    configure({ PRICE_CURRENCY, PRICE_WALK });
    expect(listOffers().walk).toMatchObject({ amount, price });
  });

  test("a visitor and someone with no claim are refused before the store or Stripe hears of it", async () => {
    expect((await shop.order({}, null)).status).toBe(401);
    expect(await shop.order({}, await createMember())).toMatchObject({
      status: 403,
      body: { code: "consent_required" },
    });
    expect([shop.store.log.requests, shop.stripe.api.calls]).toEqual([[], []]);
  });

  test.each([
    [{ kind: "scan" }, '"walk" or "deep"'],
    [{ url: "ftp://shop.example" }, "http"],
    [{ question: "x".repeat(301) }, "at most 300"],
    [{ question: "half an emoji \ud83d and \0" }, "control characters"],
  ])("names what is wrong with %j", async (body, cause) => {
    expect(await shop.order(body)).toMatchObject({ status: 400, body: { detail: expect.stringContaining(cause) } });
  });

  test.each([
    ["robots_closed", { robots: "User-agent: *\nDisallow: /" }],
    ["wall", { routes: { "GET /": () => text("Forbidden", 403) } }],
    ["leaves_scope", { routes: { "GET /": () => redirect("http://elsewhere.example/") } }],
  ])("does not sell what it cannot deliver: %s", async (reason, change) => {
    shop.store.change(change);
    expect(await shop.order()).toMatchObject({ status: 422, body: { code: "cannot_deliver", reason } });
    expect(shop.stripe.api.calls).toEqual([]);
  });

  test("sells for a closed cart, and says that no add will be tried", async () => {
    shop.store.change({ robots: "User-agent: *\nDisallow: /cart" });
    const { status, body } = await shop.order();
    expect([status, body.warnings]).toEqual([402, [expect.stringMatching(/closes \/cart.*nothing will be added/)]]);
  });

  test("with Stripe down, says so and keeps no order", async () => {
    shop.stripe.api.fail("", "down");
    expect(await shop.order()).toMatchObject({ status: 503, body: { code: "stripe_unavailable" } });
    expect(await db().order.count()).toBe(0);
  });

  test("an order and its invoice are the buyer's", async () => {
    const { id } = await shop.paidOrder();
    const [invoice] = shop.stripe.ledger.invoices.values();
    const stranger = await createMember();
    expect(await findInvoiceUrl(shop.owner, id)).toBe(invoice.hosted_invoice_url);
    expect(await findOrder(stranger, id)).toBeNull();
    await expect(findInvoiceUrl(stranger, id)).rejects.toMatchObject({ status: 404 });
  });
});

describe("with no Stripe key", () => {
  const billingOff = (more = {}) => configure({ STRIPE_SECRET_KEY: "", STRIPE_WEBHOOK_SECRET: "", ...more });

  test("a webhook is refused as the sender's mistake", async () => {
    billingOff();
    expect(await shop.deliver({ type: "checkout.session.completed" })).toBe(400);
  });

  test("an owner's audit starts at once, and once, and a failure promises no refund", async () => {
    billingOff();
    const answers = await times(5, () => shop.order());
    expect(listOffers()).toMatchObject({ billing: false, walk: { price: "Free" } });
    expect(answers.map(({ status }) => status)).toEqual(Array(5).fill(202));
    expect(await db().run.findMany()).toMatchObject([{ id: answers[0].body.id, url: SHOP }]);

    await endRun(ENDINGS.ourFailure);
    expect(await db().order.findMany()).toMatchObject([{ state: "free", refundState: "none", nextCheckAt: null }]);
    expect(shop.mail.to(shop.owner.email)[0].text).toContain("nothing was charged");
    expect(shop.stripe.api.calls).toEqual([]);
  });

  test("a claim is still needed, except for an own store on loopback", async () => {
    billingOff({ OWN_STORES: "own.example" });
    expect((await shop.order({}, await createMember())).status).toBe(403);
    expect((await shop.order({ url: "own.example" }, null)).status).toBe(202);
  });
});
