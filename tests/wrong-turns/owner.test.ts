import { expect, test } from "vitest";
import { storePath } from "@/components/account/paths";
import { orderPath } from "@/components/commerce/paths";
import { checkTitle, formatScore } from "@/lib/report";
import { verdictLabel } from "@/lib/report/verdict";
import { metaTag } from "@/lib/service/claims/proofs/meta-tag";
import { db } from "@/lib/service/database/client";
import { addStore } from "@/lib/service/stores/manage";
import { saveRun } from "@/tests/accounts/runs";
import { homePage } from "@/tests/accounts/site";
import { endRun } from "@/tests/commerce/shop";
import { audited } from "@/tests/deep/evidence";
import { queueRun } from "@/tests/platform/runs";
import { html } from "@/tests/stores/kit";
import { follow, press, sees, shown, whenAlive } from "@/tests/support/browsing";
import { runQueued } from "@/tests/support/service";
import { SHOP, useSite } from "./site";

const site = useSite();
const PASSWORD_PAGE = '<form method="post"><input type="password" name="password"><button>Enter</button></form>';

const openStorePage = () => site.open(storePath(site.claimed.id), site.owner);

function serveHome(markup) {
  const page = { status: 200, headers: { "content-type": "text/html" }, body: markup };
  site.front = ({ path }) => (path === "/" ? page : undefined);
}

async function claimByTag(page) {
  serveHome(homePage(metaTag(site.claimed.token), "Welcome"));
  await page.goto(storePath(site.claimed.id));
  await press(page, "Check the tag");
  await sees(page, "Your proof holds");
}

async function ownerByTag() {
  await db().claim.deleteMany();
  const page = await openStorePage();
  await claimByTag(page);
  return page;
}

async function reachPayPage(page, question = "") {
  await page.goto(orderPath(SHOP));
  await page.getByLabel("A shopper's question").fill(question);
  await press(page, "Continue to payment");
  await page.waitForURL(`${site.stripe.url}/pay/*`);
  return page.url();
}

async function paidWalk() {
  const page = await openStorePage();
  await reachPayPage(page);
  await press(page, "Pay 49.00 USD");
  await page.getByRole("log", { name: "Progress" }).waitFor();
  await endRun();
  await sees(page, "Changed something?");
  return page;
}

test("a dispute that is sent offline keeps its note, and goes through when sent again", async () => {
  const page = await site.open(`/report/${(await saveRun({ results: { sitemap_present: "fail" } })).id}`, site.owner);
  await whenAlive(page, "#dispute textarea");
  await page.getByText("Dispute a result").click();
  await page.getByLabel(checkTitle("sitemap_present")).check();
  await page.getByLabel("What do you see instead?").fill("It is at /sitemap.xml.");
  await page.context().setOffline(true);
  await press(page, "Send the dispute");
  await sees(page, "You are offline");
  await page.context().setOffline(false);
  await press(page, "Send the dispute");
  await sees(page, "Your dispute of");
  expect(await db().dispute.findMany()).toMatchObject([
    { note: "It is at /sitemap.xml.", checkIds: ["sitemap_present"] },
  ]);
});

test("the dashboard gives a deep audit's verdict and score", async () => {
  const { run } = audited();
  await queueRun({ url: SHOP, engine: "deep", purpose: "owner", userId: site.owner.userId });
  await endRun(() => run);
  const page = await site.open("/dashboard", site.owner);
  const card = await page.locator("#stores").innerText();
  expect(card).toContain(verdictLabel(run.verdict));
  expect(card).toContain(formatScore(run.overall_score));
  expect(await shown(page)).not.toContain("No grade");
});

test("a wrong storefront password gives no grade, and is called refused", async () => {
  site.front = ({ path }) => (path === "/robots.txt" ? undefined : html(PASSWORD_PAGE));
  const page = await openStorePage();
  await page.getByText("Enter a password or a header").click();
  await page.getByLabel("Storefront password").fill("mistyped");
  await press(page, "Save the way in");
  await sees(page, "Saved.");
  await press(page, "Scan now");
  await page.getByRole("log", { name: "Progress" }).waitFor();
  await runQueued();
  await sees(page, "The storefront password was refused");
  expect(await shown(page)).toContain("there is no grade");
  expect(await shown(page)).not.toContain("What to fix");
});

test("a claim by tag stands when a password page takes the home page's place", async () => {
  const page = await ownerByTag();
  serveHome(homePage("", PASSWORD_PAGE));
  await page.goto(orderPath(SHOP));
  await page.goto(storePath(site.claimed.id));
  expect(await shown(page)).toMatch(/Verified.*Proved on/s);
});

test("a lost claim is the one state on the store's page, and its share link stays dead after a new one", async () => {
  const page = await ownerByTag();
  const report = `/report/${(await saveRun({ engine: "walk", userId: site.owner.userId })).id}`;
  await page.goto(report);
  await press(page, "Make a share link");
  await sees(page, "Shared by link");
  const link = `${report}?share=${(await db().shareLink.findFirstOrThrow()).token}`;
  expect((await site.open(link)).status).toBe(200);

  await page.goto(`${storePath(site.claimed.id)}?proved=yes`);
  serveHome(homePage("", "Welcome"));
  await press(page, "Opt out");
  await sees(page, "Your claim has ended");
  expect(await shown(page)).not.toMatch(/Verified|Proved on|proof holds|Order a walk/);

  await claimByTag(page);
  expect((await site.open(link)).status).toBe(404);
  await page.goto(report);
  await sees(page, "Make a share link");
});

test("an opt-out says how far it reaches, and is the one state on the store's page", async () => {
  const page = await ownerByTag();
  expect(await shown(page)).toContain("Its other subdomains can still be scanned");
  await press(page, "Opt out");
  await sees(page, "We do not test shop.example, with or without www");
  expect(await shown(page)).not.toMatch(/yours to audit|or its subdomains|Opt out of all/);

  await db().claim.updateMany({ data: { endedAt: new Date(), endedReason: "The tag is gone." } });
  await page.reload();
  expect(await shown(page)).toContain("To allow testing again, first show below");
  expect(await shown(page)).not.toMatch(/to order an audit|Allow testing again/);
});

test("a subdomain's page, and a scan of it, name the domain that opted out", async () => {
  const page = await openStorePage();
  await press(page, "Opt out");
  await sees(page, "We do not test shop.example or its subdomains");
  await page.goto(storePath((await addStore(site.owner, "blog.shop.example")).store.id));
  expect(await shown(page)).toContain("can be undone only on the page of shop.example");
  expect(await shown(page)).not.toContain("Allow testing again");

  await page.goto("/");
  await page.getByLabel("Your store's address").fill("blog.shop.example");
  await press(page, "Scan my store");
  await sees(page, "The owner of shop.example has asked us not to test it or its subdomains");
});

test("an order that was left cannot be paid once another is begun", async () => {
  const page = await openStorePage();
  const left = await reachPayPage(page);
  await reachPayPage(page, "Is it oak?");
  expect((await page.goto(left)).status()).toBe(410);
  await page.goto(`/order/${(await db().order.findFirstOrThrow({ where: { question: null } })).id}`);
  expect(await shown(page)).toContain("a later order took its place");
});

test("re-runs go on after a part refund, and an invoice that Stripe does not give is a page", async () => {
  const page = await paidWalk();
  site.stripe.ledger.refund((await db().order.findFirstOrThrow()).paymentId, 1000);
  await site.stripe.deliveryStatuses();
  await page.reload();
  expect(await shown(page)).toMatch(/We refunded \$10 of \$49.*You have 10 free re-runs/s);
  const report = page.url();
  await press(page, "Run the walk again");
  await page.getByRole("log", { name: "Progress" }).waitFor();

  await page.goto(report);
  await follow(page, "See the order");
  site.stripe.api.fail("", "down");
  await follow(page, "Invoice");
  await sees(page, "Stripe, which keeps the invoice, did not answer");
  await follow(page, "Back to the order");
  await sees(page, "Your order");
});
