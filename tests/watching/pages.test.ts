import { Webhook } from "standardwebhooks";
import { afterAll, beforeAll, expect, it } from "vitest";
import { storePath } from "@/components/account/paths";
import { startDemoStores } from "@/demo";
import { launchChromium } from "@/lib/shopper/chromium";
import { saveRun } from "../accounts/runs";
import { plainStore, startStore } from "../stores/kit";
import { accessibilityFaults } from "../support/accessibility";
import { createMember, giveClaim } from "../support/accounts";
import { startApp } from "../support/app";
import { newPage, press, sees } from "../support/browsing";
import { linkIn, startMailServer } from "../support/mail-server";
import { eventually } from "../support/programs";
import { startStripe } from "../support/stripe/server";
import { startReceiver } from "./walks";

let mail = null;
let stripe = null;
let receiver = null;
let app = null;
let browser = null;
let stores = [];

beforeAll(async () => {
  [mail, stripe, receiver, browser, ...stores] = await Promise.all([
    startMailServer(),
    startStripe(),
    startReceiver(),
    launchChromium(),
    startDemoStores({ healthyPort: 0, brokenPort: 0 }),
    startStore(plainStore()),
  ]);
  app = await startApp({
    env: { ...stripe.env, SMTP_URL: mail.url, DEMO_STORES: stores[0].healthyUrl, WATCH_CONFIRM_SECONDS: "1" },
    hosts: { "hooks.example": receiver.port, "shop.example": Number(new URL(stores[1].url).port) },
  });
}, 600_000);
afterAll(() => Promise.all([browser, app, mail, stripe, receiver, ...stores].map((each) => each?.close())));

async function signedIn(member, path) {
  const page = await newPage(browser, app.url, member);
  await page.goto(path);
  return page;
}

const isJpeg = (bytes) => bytes.length > 5000 && bytes.subarray(0, 2).toString("hex") === "ffd8";

it("an owner watches a store, breaks its checkout and mends it: one alert, then one recovery", async () => {
  const owner = await createMember();
  const page = await signedIn(owner, "/dashboard/alerts");
  await page.getByLabel("Your own server").check();
  await page.getByLabel("Its address").fill(receiver.origin);
  await press(page, "Add it");
  await sees(page, "is a private or reserved address");
  await page.getByLabel("Its address").fill("http://hooks.example/alerts");
  await press(page, "Add it");
  const webhook = new Webhook(await page.getByText(/^whsec_/).textContent());
  await press(page, /Send a test.*hooks\.example/);
  await sees(page, "Sent. The receiver answered 200.");
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.goto(`${app.url}/dashboard`);
  await press(page, "Watch the demo store");
  await press(page, "Break the checkout");
  const alert = await mail.waitFor(owner.email, /^Checkout blocked/);
  expect(alert.attachments.map(({ content }) => isJpeg(content))).toEqual([true, true]);
  expect(alert.attachments[0].content).not.toEqual(alert.attachments[1].content);
  await sees(page, "See the pictures and the fix");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Mend the checkout");
  await mail.waitFor(owner.email, /^Checkout reached again/);

  await eventually(() => receiver.posts.length === 3);
  const events = receiver.posts.map(({ body, headers }) => webhook.verify(body, headers));
  expect(events.map(({ type }) => type)).toEqual(["test", "incident.opened", "incident.closed"]);
  for (const [index, url] of Object.values(events[1].data.pictures).entries()) {
    expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(alert.attachments[index].content);
  }
  expect(mail.to(owner.email)).toHaveLength(2);
  await page.goto(linkIn(alert));
  expect(await page.getByRole("button", { name: /^Enlarge/ }).count()).toBe(3);
  expect(await accessibilityFaults(page)).toEqual([]);
}, 300_000);

it("an owner pays for a watch in Checkout, and it runs though no event came", async () => {
  const owner = await createMember();
  const store = await giveClaim(owner, "http://shop.example/");
  await saveRun({ engine: "walk", userId: owner.userId });
  const page = await signedIn(owner, storePath(store.id));
  await press(page, "Start watching");
  await page.getByRole("link", { name: "Pay for this watch" }).click();
  await press(page, "Subscribe");
  await press(page, "Pay 29.00 USD");
  await sees(page, "You pay for 1 store");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Change quantity, card or cancel");
  await page.waitForURL(`${stripe.url}/portal`);
  await eventually(() => stores[1].log.checkoutsShown.length > 0);
}, 300_000);
