import pg from "pg";
import { describe, expect, test, vi } from "vitest";
import { db } from "@/lib/service/database/client";
import { sweepNotices } from "@/lib/service/mail/notices";
import { setMailStopped } from "@/lib/service/mail/stop";
import { settleOrder } from "@/lib/service/orders/settle";
import { DAY, fromNow } from "@/lib/service/time";
import { lacksPostgres } from "@/tests/support/postgres";
import { ENDINGS, leaseRun, sweepLater, useShop } from "./shop";

describe.skipIf(lacksPostgres())("a process that dies before any one of its SQL statements", () => {
  const shop = useShop({ postgres: true });

  /**
   * From the given statement on, nothing reaches the database or Stripe, except the rollback that a dropped connection
   * would cause. False when `work` needed fewer statements than that.
   */
  async function diesAt(statement, work) {
    const { query } = pg.Client.prototype;
    let count = 0;
    const spy = vi.spyOn(pg.Client.prototype, "query").mockImplementation(function (...args) {
      if (count++ < statement || /^ROLLBACK/.test(args[0].text ?? args[0])) return query.apply(this, args);
      shop.stripe.api.fail("", "down");
      return query.call(this, "ROLLBACK; SELECT 1 / 0", ...args.filter((arg) => typeof arg === "function"));
    });
    await work().catch(() => {});
    spy.mockRestore();
    shop.stripe.api.recover();
    return count > statement;
  }

  /** Tries every statement in turn, each on an order of its own, and leaves recovery to the sweep alone. */
  async function crashEverywhere(prepare, expectOutcome) {
    await setMailStopped(shop.owner.email, true);
    const template = await shop.openOrder();
    const form = shop.stripe.ledger.sessionForms.get(template.sessionId);
    await db().order.deleteMany();
    let statement = 0;
    for (let died = true; died; statement++) {
      const sessionId = shop.stripe.ledger.createSession(form).id;
      const order = await db().order.create({
        data: { ...template, runs: undefined, id: `order-${statement}`, sessionId },
      });
      shop.stripe.ledger.pay(sessionId);
      await prepare(order);
      died = await diesAt(statement, () => settleOrder(order.id));
      shop.stripe.api.forgetIdempotencyKeys();
      await sweepLater();
      await sweepNotices(fromNow(DAY));
      await expectOutcome(await shop.reload(order), `statement ${statement}`);
      await db().order.deleteMany();
    }
    expect(statement).toBeGreaterThan(15);
  }

  test("while settling a payment leaves one run, which a worker can take", async () => {
    await crashEverywhere(
      async () => {},
      async (order, where) => {
        expect(order, where).toMatchObject({ state: "paid", refundState: "none", runs: [{ state: "queued" }] });
        expect((await leaseRun())?.id, where).toBe(order.runs[0].id);
        await db().run.deleteMany();
      },
    );
  });

  test("after a run that we could not finish leaves one refund, asked for once", async () => {
    await crashEverywhere(
      async (order) => {
        await settleOrder(order.id);
        const run = await leaseRun();
        const data = { state: "finished", status: "incomplete", browserLock: null, document: ENDINGS.ourFailure(run) };
        await db().run.update({ where: { id: run.id }, data });
      },
      async (order, where) => {
        const asked = shop.stripe.api.calls.filter(({ form }) => form["metadata[order_id]"] === order.id);
        expect(order, where).toMatchObject({ refundState: "succeeded", runs: [{ state: "finished" }] });
        expect([shop.refunds(order).length, asked.length], where).toEqual([1, 1]);
      },
    );
  });
});
