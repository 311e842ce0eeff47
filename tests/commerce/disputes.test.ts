import { expect, test } from "vitest";
import { POST as disputesRoute } from "@/app/api/runs/[id]/disputes/route";
import { annotationNotices } from "@/lib/report/corrections";
import { db } from "@/lib/service/database/client";
import { listAnnotations } from "@/lib/service/disputes/annotations";
import { announceReruns } from "@/lib/service/disputes/announce-reruns";
import { decideDispute } from "@/lib/service/disputes/decide";
import { listOwnCases } from "@/lib/service/disputes/list";
import { readOperatorQueue } from "@/lib/service/operator-queue";
import { queueRun, reload } from "@/tests/platform/runs";
import { ADD_FAILED, CHECKOUT_FAILED, runWith } from "@/tests/report/runs";
import { createMember, giveClaim } from "@/tests/support/accounts";
import { ENDINGS, endRun, OPERATOR, post, SHOP, times, useShop } from "./shop";

const shop = useShop();
const ADD = "add_to_cart_succeeds";
const UPHOLD = { decision: "upheld", text: "The button did nothing in both runs." };

const dispute = (id, body = {}, member = shop.owner) =>
  post(disputesRoute, { id, member, body: { checks: [ADD], note: "It works <b>for me</b>.", ...body } });

async function failedWalk() {
  await shop.paidOrder();
  return endRun(ENDINGS.deadAddButton);
}

test("a dispute runs the audit again free, shows both results, and ends in a dated annotation", async () => {
  const id = await failedWalk();
  const before = await reload(id);
  const { status, body } = await dispute(id);
  expect([status, await endRun()]).toEqual([202, body.rerun_id]);
  await announceReruns();

  const operator = await createMember(OPERATOR);
  const bothResults = { first: { grade: before.grade }, second: { id: body.rerun_id, document: { grade: "A" } } };
  expect(await listOwnCases(shop.owner, id)).toMatchObject([bothResults]);
  expect((await readOperatorQueue(operator)).disputes).toMatchObject([{ ...bothResults, email: shop.owner.email }]);
  expect(shop.mail.to(OPERATOR)[0].html).toContain("&lt;b&gt;for me");

  await decideDispute(operator, body.id, { decision: "corrected", text: "Our mistake.", passed: [ADD, "undisputed"] });
  expect(await listAnnotations(id)).toMatchObject([
    { kind: "corrected", passed_check_ids: [ADD], at: expect.any(String) },
  ]);
  expect(await reload(id)).toEqual(before);
  expect((await readOperatorQueue(operator)).disputes).toEqual([]);
  expect(shop.stripe.ledger.sessions.size).toBe(1);
  expect(shop.subjects().slice(2)).toEqual([
    "We have your dispute about shop.example",
    "The second run of shop.example has ended",
    "We have decided your dispute about shop.example",
  ]);
});

test("a report gets one re-run, however often it is disputed, and a re-run gets none", async () => {
  const id = await failedWalk();
  const answers = await times(10, () => dispute(id));
  const [opened, ...more] = answers.filter(({ status }) => status === 202).map(({ body }) => body);
  expect(more).toEqual([]);
  await endRun(ENDINGS.deadAddButton);

  const operator = await createMember(OPERATOR);
  await Promise.allSettled([decideDispute(operator, opened.id, UPHOLD), decideDispute(operator, opened.id, UPHOLD)]);
  expect(await listAnnotations(id)).toHaveLength(1);
  expect((await dispute(id)).body.rerun_id).toBe(opened.rerun_id);
  expect(await dispute(opened.rerun_id)).toMatchObject({ status: 202, body: { rerun_id: null } });
  expect(await db().run.count()).toBe(2);
});

test("a refunded audit can be disputed, but is not run again free", async () => {
  const id = await failedWalk();
  shop.stripe.ledger.refund((await db().order.findFirstOrThrow()).paymentId);
  await shop.deliverNew();
  expect(await dispute(id)).toMatchObject({ status: 202, body: { rerun_id: null } });
});

test("only a verified owner disputes, only the operator decides, and a note stays its writer's", async () => {
  const walk = await failedWalk();
  await queueRun({ url: SHOP });
  const scan = await endRun();
  const checks = [(await reload(scan)).document.checks[0].id];
  const [colleague, operator] = [await createMember(), await createMember(OPERATOR)];
  expect((await dispute(scan, { checks }, null)).status).toBe(401);
  expect((await dispute(scan, { checks }, colleague)).body.code).toBe("claim_required");
  await giveClaim(colleague, SHOP);
  expect((await dispute(walk, {}, colleague)).status).toBe(404);
  expect((await dispute(walk, {}, operator)).body.code).toBe("not_the_buyer");

  const { body } = await dispute(scan, { checks }, colleague);
  expect(await listOwnCases(shop.owner, scan)).toEqual([]);
  await expect(decideDispute(colleague, body.id, UPHOLD)).rejects.toMatchObject({ status: 403 });
  await expect(readOperatorQueue(colleague)).rejects.toMatchObject({ status: 403 });
});

test("bad input is named, and opens nothing", async () => {
  const id = await failedWalk();
  const causeOf = async (body) => (await dispute(id, body)).body.detail;
  expect(await causeOf({ checks: [] })).toContain("at least one check");
  expect(await causeOf({ checks: ["made_up"] })).toContain('no check "made_up"');
  expect(await causeOf({ note: "  " })).toContain("Say what looks wrong");
  expect(await causeOf({ note: "x".repeat(2001) })).toContain("at most 2000");
  expect([await db().dispute.count(), await db().run.count()]).toEqual([0, 1]);
});

test("a correction states the grade that it leads to, counting earlier ones; a note states none", () => {
  const annotation = (kind, ids) => ({ kind, check_ids: ids, passed_check_ids: ids, text: "Seen.", at: "2026-03-05" });
  const noticesOf = (results, annotations) => annotationNotices({ ...runWith("walk", results), annotations });
  const notices = noticesOf(CHECKOUT_FAILED, [
    annotation("corrected", ["checkout_navigation_reached"]),
    annotation("corrected", ["journey_uninterrupted"]),
    annotation("annotated", []),
  ]);
  expect(notices[0].title).toMatch(/^Corrected on 5 March 2026/);
  expect(notices.slice(1).map(({ text }) => text)).toEqual([
    "Seen.\nWith this correction: Grade A, 100.0 out of 100.",
    "Seen.",
  ]);
  const [stopped] = noticesOf(ADD_FAILED, [annotation("corrected", [ADD])]);
  expect(stopped.text).toContain("the grade no longer holds");
});
