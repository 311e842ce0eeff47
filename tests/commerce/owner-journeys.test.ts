import { EventEmitter, once } from "node:events";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { orderPath } from "@/components/commerce/paths";
import { checkTitle, formatDate } from "@/lib/report";
import { db } from "@/lib/service/database/client";
import { launchChromium } from "@/lib/shopper/chromium";
import { gallery } from "@/tests/stores/gallery";
import { plainStore, startStore, text } from "@/tests/stores/kit";
import { createMember, giveClaim, signInWithBrowser } from "@/tests/support/accounts";
import { startApp } from "@/tests/support/app";
import { follow, newPage, press, shown, whenAlive } from "@/tests/support/browsing";
import { linkIn, startMailServer } from "@/tests/support/mail-server";
import { startStripe } from "@/tests/support/stripe/server";

const OPERATOR = "operator@mail.example";
let [app, browser, mail, stripe, healthy, failing, deadButton] = [];

beforeAll(async () => {
  [browser, mail, stripe, healthy, failing, deadButton] = await Promise.all([
    launchChromium(),
    startMailServer(),
    startStripe(),
    startStore(plainStore()),
    startStore(plainStore()),
    startStore(gallery.find(({ name }) => name === "dead-button").definition),
  ]);
  const portOf = ({ url }) => Number(new URL(url).port);
  app = await startApp({
    env: { ...stripe.env, SMTP_URL: mail.url, OPERATOR_EMAILS: OPERATOR },
    hosts: { "shop.example": portOf(healthy), "failing.example": portOf(failing), "dead.example": portOf(deadButton) },
  });
  stripe.deliverTo(app.url);
}, 600_000);

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(async () => {
  await app?.close();
  await Promise.all([browser, mail, stripe, healthy, failing, deadButton].map((each) => each?.close()));
});

const pageFor = (member, options) => newPage(browser, app.url, member, options);

async function reachPayPage(page, url) {
  await page.goto(orderPath(url));
  await press(page, "Continue to payment");
  await page.waitForURL(`${stripe.url}/pay/*`);
}

async function outcomeAt(site) {
  const order = await db().order.findFirstOrThrow({ where: { site }, include: { runs: true } });
  return { runs: order.runs, refunds: stripe.ledger.refundsOf(order.paymentId) };
}

test("an owner scans, signs in, claims, pays, watches the walk, disputes a check and sees the annotation", async () => {
  const email = "owner@mail.example";
  const page = await pageFor();
  await page.goto("/");
  await page.getByLabel("Your store's address").fill("http://shop.example");
  await press(page, "Scan my store");
  await follow(page, "Order a walk for $49");
  await page.waitForURL(/\/sign-in/);
  await signInWithBrowser(page, app.url, mail, email);

  await press(page, "Claim this store");
  const token = await page.locator("[data-proof-token]").getAttribute("data-proof-token");
  healthy.change({ routes: { "/.well-known/ai-store-shopper.txt": () => text(token) } });
  await press(page, "Check the file");
  await follow(page, "Order a walk");
  await page.getByLabel("A shopper's question").fill("Can I return it?");
  await press(page, "Continue to payment");

  // The walk is held at its first request, so that there is a walk to watch however fast the machine is.
  await page.waitForURL(`${stripe.url}/pay/*`);
  const watcher = new EventEmitter();
  const watched = once(watcher, "watching");
  healthy.change({ routes: { "/robots.txt": () => watched.then(() => text("User-agent: *\nAllow: /")) } });
  await press(page, "Pay 49.00 USD");
  await page.getByRole("log", { name: "Progress" }).waitFor();
  watcher.emit("watching");
  await page.getByRole("heading", { level: 1, name: /reached your checkout/ }).waitFor();
  expect(linkIn(await mail.waitFor(email, /is ready/))).toBe(page.url());
  expect([healthy.log.adds.length, healthy.log.orders]).toEqual([1, []]);

  const title = checkTitle("add_to_cart_succeeds");
  const note = "The <b>cart</b> is slow for us.";
  // A refused note is kept by the page's script, so the form must have come to life first.
  await whenAlive(page, "#dispute textarea");
  await page.getByText("Dispute a result").click();
  await page.getByLabel("What do you see instead?").fill(note);
  await press(page, "Send the dispute");
  await page.getByText("Choose at least one check.").waitFor();
  await page.locator("#dispute details details").evaluate((details) => details.setAttribute("open", ""));
  await page.getByLabel(title).check();
  await press(page, "Send the dispute");
  await page.getByRole("link", { name: "Open the second report" }).waitFor();
  expect(await page.locator("#dispute").innerText()).toMatch(/<b>cart<\/b>.*First run.*Second run/is);

  const operator = await pageFor(await createMember(OPERATOR));
  await operator.goto(linkIn(await mail.waitFor(OPERATOR, /needs a decision/)));
  await operator.getByLabel(/^Annotate/).check();
  await operator.getByLabel("Reason").fill("Both runs added the product at once.");
  await press(operator, "Publish the decision");
  await operator.getByText("No open disputes").waitFor();

  await page.goto(linkIn(await mail.waitFor(email, /decided your dispute/)));
  const { createdAt } = await db().annotation.findFirstOrThrow();
  expect(await shown(page)).toContain(`Note added on ${formatDate(createdAt)}: ${title}`);
  expect(await shown(page)).toContain("Both runs added the product at once.");
  expect(await outcomeAt("shop.example")).toMatchObject({ runs: [{ grade: "A" }, { grade: "A" }], refunds: [] });
}, 300_000);

test("a store whose robots.txt answers 503 after payment gets no grade, the refund notice and one refund", async () => {
  const owner = await createMember();
  await giveClaim(owner, "http://failing.example/");
  const page = await pageFor(owner);
  await reachPayPage(page, "http://failing.example/");
  failing.change({ routes: { "/robots.txt": () => text("Unavailable", 503) } });
  await press(page, "Pay 49.00 USD");

  await page.getByText("We refunded $49 in full").waitFor();
  expect(await shown(page)).toMatch(/there is no grade.*clause 7/s);
  await mail.waitFor(owner.email, /^We refunded/);
  expect(new Set(await stripe.deliveryStatuses())).toEqual(new Set([200]));
  expect(await outcomeAt("failing.example")).toMatchObject({
    runs: [{ status: "partial", grade: null }],
    refunds: [{ amount: 4900, status: "succeeded" }],
  });
  await follow(page, "clause 7");
  expect(await page.locator("#clause-7 + p").innerText()).toContain("we refund it in full");
});

test("a store with a dead add button, bought without JavaScript, gets a grade and no refund", async () => {
  const owner = await createMember();
  await giveClaim(owner, "http://dead.example/");
  const page = await pageFor(owner, { javaScriptEnabled: false });
  await reachPayPage(page, "http://dead.example/");
  await press(page, "Pay 49.00 USD");

  const ready = await mail.waitFor(owner.email, /is ready/);
  await page.getByRole("heading", { name: "Everything we checked" }).waitFor();
  const { runs, refunds } = await outcomeAt("dead.example");
  expect([runs, refunds]).toMatchObject([[{ status: "complete", grade: expect.stringMatching(/^[C-F]$/) }], []]);
  expect(runs[0].document.checks).toContainEqual(
    expect.objectContaining({ id: "add_to_cart_succeeds", result: "fail" }),
  );
  expect(ready.text).toContain(`Grade ${runs[0].grade}`);
  expect(await shown(page)).not.toMatch(/refund/i);

  await page.getByText("Dispute a result").click();
  await page.getByLabel("What do you see instead?").fill("The button works for me.");
  await press(page, "Send the dispute");
  await page.getByText("Choose at least one check.", { exact: true }).waitFor();
  expect(await page.getByLabel("What do you see instead?").inputValue()).toBe("The button works for me.");
});
