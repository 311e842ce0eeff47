import { expect, test } from "vitest";
import { checkTitle } from "@/lib/report";
import { fixCards } from "@/lib/report/fix-cards";
import { db } from "@/lib/service/database/client";
import { decideDispute } from "@/lib/service/disputes/decide";
import { openDispute } from "@/lib/service/disputes/open";
import { newId } from "@/lib/service/ids";
import { setListed } from "@/lib/service/store-index/listing";
import { saveRun } from "@/tests/accounts/runs";
import { endRun } from "@/tests/commerce/shop";
import { audited } from "@/tests/deep/evidence";
import { queueRun } from "@/tests/platform/runs";
import { accessibilityFaults } from "@/tests/support/accessibility";
import { createMember } from "@/tests/support/accounts";
import { follow, press, sees, shown, whenAlive } from "@/tests/support/browsing";
import { OPERATOR, SHOP, useSite } from "./site";

const site = useSite();
const DISPUTED = ["sitemap_present", "llms_txt_present", "add_to_cart_succeeds"];
const [SITEMAP, ...OTHERS] = DISPUTED.map(checkTitle);

const openQueue = async () => site.open("/operator", await createMember(OPERATOR));

function saveOrder(more = {}) {
  const paid = { state: "paid", amount: 4900, currency: "usd", startedAt: new Date(), delivered: true };
  const bought = { userId: site.owner.userId, kind: "walk", url: SHOP, site: "shop.example" };
  return db().order.create({ data: { id: newId(), ...bought, ...paid, ...more } });
}

async function disputedWalk() {
  const results = Object.fromEntries(DISPUTED.map((id) => [id, "fail"]));
  const run = await saveRun({ engine: "walk", userId: site.owner.userId, orderId: (await saveOrder()).id, results });
  return { run, dispute: await openDispute(site.owner, run.id, { checks: DISPUTED, note: "All three work." }) };
}

test("a correction needs a check, is titled by what it corrects, and is shown wherever the run is", async () => {
  const { run } = await disputedWalk();
  const page = await openQueue();
  await whenAlive(page, "#disputes textarea");
  await page.getByLabel(/^Correct/).check();
  await page.getByLabel("Reason").fill("The sitemap was there.");
  await press(page, "Publish the decision");
  await sees(page, "Tick at least one check");
  expect(await db().annotation.count()).toBe(0);
  await page.getByLabel(SITEMAP).check();
  await press(page, "Publish the decision");
  await sees(page, "Your decision is on the report");

  const report = await site.open(`/report/${run.id}`, site.owner);
  const [title] = (await report.locator("#annotations").innerText()).trim().split("\n");
  expect(title).toMatch(new RegExp(`^Corrected on [^:]+: ${SITEMAP}$`));
  const mailed = await site.mail.waitFor(site.owner.email, /decided/);
  expect(mailed.text).toContain(`left as measured: ${OTHERS.join("; ")}`);

  const cured = fixCards(run.document).find(({ checks }) => checks[0].id === DISPUTED[0]).title;
  const fetchText = async (path) => (await report.request.get(path)).text();
  const brief = await report.locator("#fixes > [data-copy]").getAttribute("data-copy");
  const markdown = await fetchText(`/report/${run.id}/download/markdown`);
  for (const fixes of [await report.locator("#fixes").innerText(), brief, markdown]) {
    expect(fixes).toContain(`${title}. That needs no fix.`);
    expect(fixes).not.toContain(cured);
  }
  const annotations = [{ kind: "corrected", passed_check_ids: [DISPUTED[0]], text: "The sitemap was there." }];
  expect(JSON.parse(await fetchText(`/report/${run.id}/download/json`))).toMatchObject({ annotations });
  expect(JSON.parse(await fetchText(`/api/runs/${run.id}`))).toMatchObject({ annotations, run: run.document });
});

test("the store index shows a correction, but not its private reason", async () => {
  const audit = { ...audited().run, started_at: new Date().toISOString() };
  await setListed(site.owner, site.claimed.id, true);
  await queueRun({ url: SHOP, engine: "deep", purpose: "index", userId: site.owner.userId });
  const passed = [audit.checks[0].id];
  const { id } = await openDispute(site.owner, await endRun(() => audit), { checks: passed, note: "Wrong." });
  await decideDispute(await createMember(OPERATOR), id, { decision: "corrected", text: "hushhush", passed });
  const page = await site.open("/store-index");
  expect(await shown(page)).toMatch(new RegExp(`Corrected on [^:]+: ${checkTitle(passed[0])}`));
  expect(await page.content()).not.toContain("hushhush");
});

test("a dispute links to its order, and shows what went before it", async () => {
  const earlier = await disputedWalk();
  await decideDispute(await createMember(OPERATOR), earlier.dispute.id, { decision: "upheld", text: "It stands." });
  const { run } = await disputedWalk();
  const page = await openQueue();
  const history = page.locator("details", { hasText: "History: 1 earlier dispute" });
  await history.locator("summary").click();
  expect(await history.innerText()).toContain("Result upheld");
  expect(await history.locator(`a[href="/report/${earlier.run.id}"]`).count()).toBe(1);
  expect(await accessibilityFaults(page)).toEqual([]);
  await follow(page, "Its order");
  await sees(page, run.orderId);
});

test("a refund is recorded as repaid only once that is confirmed, and the page says that it was", async () => {
  await saveOrder({ delivered: false, refundState: "failed" });
  const page = await openQueue();
  await whenAlive(page, "input[type=checkbox][required]");
  await page.getByText("I repaid it another way").click();
  await page.getByLabel("I have paid the buyer $49").evaluate((box) => box.removeAttribute("required"));
  await press(page, "Record it as repaid");
  await sees(page, "Confirm that you have paid the buyer.");
  await page.getByLabel("I have paid the buyer $49").check();
  await press(page, "Record it as repaid");
  await sees(page, "The order is recorded as repaid");
  expect(await db().order.findMany()).toMatchObject([{ refundState: "repaid" }]);
});
