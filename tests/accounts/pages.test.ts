import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { claimPath, storePath } from "@/components/account/paths";
import { db } from "@/lib/service/database/client";
import { ago, DAY } from "@/lib/service/time";
import { launchChromium } from "@/lib/shopper/chromium";
import { accessibilityFaults } from "../support/accessibility";
import { createMember, giveClaim, signInWithBrowser } from "../support/accounts";
import { newPage, press, sees } from "../support/browsing";
import { linkIn } from "../support/mail-server";
import { saveRun } from "./runs";
import { type Servers, SHOP, seedWorld, startServers, type World } from "./world";

const LONG_NAME = "the-longest-name-that-a-store-could-be-given.staging.shops.example";

let servers: Servers;
let world: World;
let browser: Browser;
let complaints = [];

beforeAll(async () => {
  [servers, browser] = await Promise.all([startServers(), launchChromium()]);
  world = await seedWorld(servers);
  const { owner } = world.members;
  world.members.newcomer = await createMember();
  world.lost = await giveClaim(owner, LONG_NAME);
  const ended = { endedAt: new Date(), endedReason: `There is no TXT record at _ai-store-shopper.${LONG_NAME}.` };
  await db().claim.updateMany({ where: { storeId: world.lost.id }, data: ended });
  const slips = [{ product_structured_data: "fail", sitemap_present: "fail" }, { sitemap_present: "fail" }, {}];
  for (const [index, results] of slips.entries()) await saveRun({ results, createdAt: ago((21 - 7 * index) * DAY) });
}, 600_000);
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser?.close(), servers?.close()]));

async function open(path, member, options = {}) {
  const page = await newPage(browser, servers.app.url, member, options);
  complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => /Content Security Policy/.test(line.text()) && complaints.push(line.text()));
  await page.goto(path);
  return page;
}

describe("axe finds nothing, and no script is refused or fails, on", () => {
  it.each([
    ["Sign in", "visitor", () => "/sign-in?error=link_not_valid"],
    ["Check your mail", "visitor", () => `/sign-in/sent?email=owner@${LONG_NAME}`],
    ["One more click", "visitor", () => "/sign-in/confirm?email=owner@mail.example&token=unused"],
    ["Stop our mail", "visitor", () => `/mail/stop?token=${world.stopToken}`],
    ["Terms", "visitor", () => "/terms"],
    ["The store index", "visitor", () => "/store-index"],
    ["Privacy", "visitor", () => "/privacy"],
    ["Dashboard", "newcomer", () => "/dashboard"],
    ["Dashboard", "owner", () => "/dashboard"],
    ["Add a store", "newcomer", () => claimPath(SHOP)],
    ["shop.example", "owner", () => storePath(world.store.id)],
    [LONG_NAME, "owner", () => storePath(world.lost.id)],
    ["Verify your store", "owner", () => `/dashboard/stores/confirm?token=${world.claimToken}`],
    ["shop.example", "owner", () => `/order?url=${SHOP}&kind=walk`],
    ["Walk of shop.example", "owner", () => `/order/${world.unrefunded.id}`],
    ["shopper", "owner", () => `/report/${world.walk.id}`],
    ["The queue", "operator", () => "/operator"],
  ])("%s, as %s (%#)", async (heading, role, path) => {
    const page = await open(path(), world.members[role]);
    expect(await page.locator("h1").textContent()).toContain(heading);
    expect([...(await accessibilityFaults(page)), ...complaints]).toEqual([]);
  });
});

describe.each([
  ["with JavaScript", "scripted@mail.example", true],
  ["without JavaScript", "plain@mail.example", false],
])("%s", (_, email, javaScriptEnabled) => {
  it("an owner signs in, claims a store, makes a key and deletes the account", async () => {
    const page = await open(claimPath(SHOP), null, { javaScriptEnabled });
    await signInWithBrowser(page, servers.app.url, servers.mail, email);
    await page.getByLabel("Store address").fill("my shop");
    await press(page, "Add store");
    await sees(page, "is not a web address");
    expect(await page.getByLabel("Store address").inputValue()).toBe("my shop");
    await page.getByLabel("Store address").fill(SHOP);
    await press(page, "Add store");

    await press(page, "Check the file");
    await sees(page, "a token that is not yours");
    servers.publish(await page.locator("[data-proof-token]").getAttribute("data-proof-token"));
    await press(page, "Check the file");
    await sees(page, "Your proof holds");

    await page.getByText("Enter a password or a header").click();
    await page.getByLabel("Storefront password").fill("open-sesame");
    await press(page, "Save the way in");
    await sees(page, "We hold a storefront password");
    expect(await page.content()).not.toContain("open-sesame");

    await page.goto(`${servers.app.url}/dashboard`);
    await page.getByLabel("Name of the key").fill("CI");
    await press(page, "Create a key");
    const headers = { authorization: `Bearer ${await page.getByText(/^shopper_/).textContent()}` };
    const stores = () => fetch(`${servers.app.url}/api/stores`, { headers });
    expect(await (await stores()).json()).toMatchObject({ stores: [{ state: "verified" }] });

    await page.getByLabel("Type your e-mail address").fill(email);
    await press(page, "Delete my account");
    await sees(page, "Your account has been deleted");
    expect((await stores()).status).toBe(401);
    expect(complaints).toEqual([]);
  });
});

it("a sign-in link survives a mail scanner that runs its scripts, and a refusal is explained", async () => {
  const ask = async (page) => {
    await page.getByLabel("E-mail address").fill("careful@mail.example");
    await press(page, "Send me a link");
  };
  const page = await open("/sign-in");
  await ask(page);
  const link = linkIn(await servers.mail.waitFor("careful@mail.example"));
  await open(link);
  await page.goto(link);
  await press(page, "Sign in");
  await press(page, "Sign out");
  await page.getByRole("link", { name: "Sign in" }).click();

  const body = new URLSearchParams({ email: "careful@mail.example" });
  await Promise.all(
    [2, 3, 4, 5].map(() => fetch(`${servers.app.url}/api/auth/signin/email`, { method: "POST", body })),
  );
  await ask(page);
  await sees(page, "Too many links were asked for");
  expect(servers.mail.to("careful@mail.example")).toHaveLength(5);
});
