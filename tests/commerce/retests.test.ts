import { describe, expect, test } from "vitest";
import { POST as retestRoute } from "@/app/api/runs/[id]/retest/route";
import { formatDateTime } from "@/lib/report";
import { db } from "@/lib/service/database/client";
import { shareRun } from "@/lib/service/reports/share";
import { findPreviousRun } from "@/lib/service/retests/find-previous";
import { refreshIfStale } from "@/lib/service/retests/refresh-stale";
import { scanOwnedStore } from "@/lib/service/retests/rescan";
import { ago, DAY, fromNow, HOUR } from "@/lib/service/time";
import { VISITOR } from "@/lib/service/viewers/viewer";
import { listWeeklyScans, setWeeklyScan } from "@/lib/service/weekly/manage";
import { sweepWeeklyScans } from "@/lib/service/weekly/sweep";
import { queueRun, reload } from "@/tests/platform/runs";
import { text } from "@/tests/stores/kit";
import { createMember } from "@/tests/support/accounts";
import { configure, runQueued } from "@/tests/support/service";
import { ENDINGS, endRun, post, SHOP, sweepLater, times, useShop } from "./shop";

const shop = useShop();
const retest = (id, member = null, query = "") => post(retestRoute, { id, member, query });
const retests = () => db().run.findMany({ where: { purpose: "retest" } });

async function finishedScan(fields = {}, ending = ENDINGS.passed) {
  await queueRun({ url: SHOP, ...fields });
  return endRun(ending);
}

async function finishedWalk(body) {
  await shop.paidOrder(body);
  return endRun();
}

describe("re-tests", () => {
  test.each([
    ["a visitor's scan", finishedScan, () => null],
    ["an owner's scan", finishedScan, () => shop.owner],
    ["a paid audit", finishedWalk, () => shop.owner],
  ])("20 requests at once start one run: %s", async (_, finished, member) => {
    const id = await finished();
    const answers = await times(20, () => retest(id, member()));
    const started = await retests();
    expect(started).toHaveLength(1);
    expect(answers).toMatchObject(Array(20).fill({ status: 202, body: { id: started[0].id } }));
  });

  test("anyone has one a day for a site, and its owner ten besides", async () => {
    const id = await finishedScan();
    await retest(id);
    const refused = await retest(await endRun(), await createMember());
    expect([refused.status, Number(refused.headers.get("retry-after")) > 80_000]).toEqual([429, true]);
    for (let used = 0; used < 10; used++) {
      expect((await retest(id, shop.owner)).status).toBe(202);
      await endRun();
    }
    expect((await retest(id, shop.owner)).body.detail).toContain("your 10 scans");
  });

  test("one of a store that is down uses no allowance, and a refusal gives the real time", async () => {
    const id = await finishedScan();
    shop.store.change({ routes: { "/robots.txt": () => text("Down", 503) } });
    await retest(id);
    await runQueued();
    expect((await retest(id)).status).toBe(202);
    const createdAt = ago(20 * HOUR);
    await db().run.update({ where: { id: await endRun() }, data: { createdAt } });
    const { headers, body } = await retest(id);
    expect(body.detail).toContain(formatDateTime(fromNow(DAY, createdAt)));
    expect(Math.round(Number(headers.get("retry-after")) / 3600)).toBe(4);
  });

  test("a store that stays down is not re-tested without end", async () => {
    const id = await finishedScan();
    for (let used = 0; used < 20; used++) {
      await retest(id);
      await endRun(ENDINGS.ourFailure);
    }
    expect(await retest(id)).toMatchObject({ status: 429, body: { detail: expect.stringContaining("not finish") } });
  });

  test("re-runs go on after a part of the order is refunded, and end when the rest is", async () => {
    const id = await finishedWalk();
    const { paymentId } = await db().order.findFirstOrThrow();
    shop.stripe.ledger.refund(paymentId, 1000);
    await shop.deliverNew();
    expect((await db().order.findFirstOrThrow()).refundState).toBe("partial");
    await retest(id, shop.owner);
    expect(await reload(await endRun())).toMatchObject({ engine: "walk", purpose: "retest" });
    shop.stripe.ledger.refund(paymentId);
    await shop.deliverNew();
    expect((await retest(id, shop.owner)).body.detail).toContain("refunded");
  });

  test("the store's page gives its owner a new scan each time, from the same ten", async () => {
    const { id: storeId } = await db().store.findFirstOrThrow();
    const scan = () => scanOwnedStore(shop.owner, storeId, "client");
    for (let used = 0; used < 10; used++) expect((await scan()).id).toBe(await endRun());
    await expect(scan()).rejects.toMatchObject({ status: 429 });
  });

  test("an own store has the same allowances", async () => {
    configure({ OWN_STORES: "shop.example" });
    await retest(await finishedScan());
    const id = await endRun();
    expect([(await retest(id)).status, (await retest(id, await createMember())).status]).toEqual([429, 202]);
  });

  test("an order has ten re-runs besides our failures, from any of its reports, with its question and seed", async () => {
    let id = await finishedWalk({ kind: "deep", question: "Is it oak?" });
    const { options, orderId } = await reload(id);
    await retest(id, shop.owner);
    await endRun(ENDINGS.ourFailure);
    for (let used = 0; used < 10; used++) {
      await retest(id, shop.owner);
      id = await endRun();
    }
    expect(await retests()).toMatchObject(Array(11).fill({ engine: "deep", question: "Is it oak?", options, orderId }));
    expect(await retest(id, shop.owner)).toMatchObject({ status: 409, body: { code: "no_reruns_left" } });
    expect((await reload((await retest(id, shop.owner, "?kind=scan")).body.id)).engine).toBe("scan");
  });

  test("an owner's test order goes to the first run alone", async () => {
    const id = await finishedWalk({
      kind: "deep",
      test_order_url: `${SHOP}products/oak-board`,
      test_order_code: "FREE",
    });
    const { testOrder, ...rest } = (await reload(id)).options;
    expect(testOrder).toMatchObject({ productUrl: `${SHOP}products/oak-board` });
    expect((await reload((await retest(id, shop.owner)).body.id)).options).toEqual(rest);
  });

  test("re-runs end after 30 days, with the claim, and with a refund whose webhook was lost", async () => {
    const id = await finishedWalk();
    const [{ paymentId }] = await db().order.updateManyAndReturn({ data: { startedAt: ago(31 * DAY) } });
    expect((await retest(id, shop.owner)).body.detail).toContain("30 days");
    await db().order.updateMany({ data: { startedAt: new Date() } });
    shop.stripe.ledger.refund(paymentId);
    await sweepLater();
    expect((await retest(id, shop.owner)).body.detail).toContain("refunded");
    await db().claim.deleteMany();
    expect((await retest(id, shop.owner)).body.code).toBe("consent_required");
  });

  test("a share link can start a scan, never the paid audit; without it the report does not exist", async () => {
    const id = await finishedWalk();
    expect((await retest(id, await createMember())).status).toBe(404);
    await retest(id, null, new URL(await shareRun(shop.owner, id)).search);
    expect(await retests()).toMatchObject([{ engine: "scan", orderId: null, userId: null }]);
  });
});

test("a report is stale after 30 days, and any number of views start one scan", async () => {
  const id = await finishedScan();
  const viewAtAge = async (days) => {
    const data = { createdAt: ago(days * DAY), finishedAt: ago(days * DAY) };
    return refreshIfStale(VISITOR, await db().run.update({ where: { id }, data }));
  };
  expect(await viewAtAge(29)).toBeNull();
  await times(5, () => viewAtAge(31));
  const scanId = await endRun();
  expect(await viewAtAge(31)).toMatchObject({ freshScan: { id: scanId, state: "finished" } });
  expect(await retests()).toHaveLength(1);
});

test("the previous run is the last complete one of the same page that the viewer may see", async () => {
  const first = await finishedScan({ url: "http://www.shop.example/" });
  await finishedScan({ url: `${SHOP}products/oak-board` });
  await finishedScan({}, ENDINGS.ourFailure);
  const walk = await finishedWalk();
  expect((await findPreviousRun(await finishedScan(), VISITOR)).id).toBe(first);
  expect(await findPreviousRun(first, VISITOR)).toBeNull();

  await retest(walk, shop.owner);
  const rerun = await endRun();
  expect((await findPreviousRun(rerun, shop.owner)).id).toBe(walk);
  expect(await findPreviousRun(rerun, VISITOR)).toBeNull();
});

describe("the weekly scan", () => {
  async function week(number) {
    await times(2, () => sweepWeeklyScans(fromNow(number * 7.01 * DAY)));
    await runQueued();
    return db().run.count({ where: { purpose: "weekly" } });
  }

  test("mails only when a result changed, even if a visitor saw the change first", async () => {
    await setWeeklyScan(shop.owner, SHOP, true);
    expect([await week(0), await week(0.5), await week(1)]).toEqual([1, 1, 2]);
    shop.store.change({ routes: { "/robots.txt": () => text("Slow down", 429) } });
    await week(2);
    expect(shop.subjects()).toEqual([]);

    shop.store.change({ routes: { "/robots.txt": () => text("User-agent: OAI-SearchBot\nDisallow: /") } });
    await queueRun({ url: SHOP });
    await runQueued();
    await week(3);
    await week(4);
    expect(shop.subjects()).toEqual(["Something changed at shop.example"]);
  });

  test("is for owners, and stops when switched off or when the claim ends", async () => {
    await expect(setWeeklyScan(await createMember(), SHOP, true)).rejects.toMatchObject({ status: 403 });
    await setWeeklyScan(shop.owner, SHOP, true);
    await setWeeklyScan(shop.owner, SHOP, false);
    expect(await listWeeklyScans(shop.owner.userId)).toEqual([]);
    await setWeeklyScan(shop.owner, SHOP, true);
    await db().claim.deleteMany();
    expect(await week(1)).toBe(0);
  });
});
