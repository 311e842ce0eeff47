import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { launchChromium } from "@/lib/shopper/chromium";
import { plainStore, startStore } from "@/tests/stores/kit";
import { createMember, giveClaim } from "@/tests/support/accounts";
import { startApp } from "@/tests/support/app";
import { newPage } from "@/tests/support/browsing";
import { emptyDatabase } from "@/tests/support/database";
import { startMailServer } from "@/tests/support/mail-server";
import { startStripe } from "@/tests/support/stripe/server";

export const SHOP = "http://shop.example/";
export const OPERATOR = "operator@mail.example";

/** The built app in a real browser, with a claimed store for each test. No worker runs: a test ends its own runs. */
export function useSite() {
  let browser = null;
  const site = {
    app: null,
    mail: null,
    stripe: null,
    store: null,
    owner: null,
    claimed: null,
    /** Answers for the store in place of its own pages, when it returns something. */
    front: () => undefined,
    async open(path, member = null, options = {}) {
      const page = await newPage(browser, site.app.url, member, options);
      return Object.assign(page, { status: (await page.goto(path)).status() });
    },
  };
  beforeAll(async () => {
    [browser, site.mail, site.stripe, site.store] = await Promise.all([
      launchChromium(),
      startMailServer(),
      startStripe(),
      startStore(plainStore({ before: (visit) => site.front(visit) })),
    ]);
    site.app = await startApp({
      worker: false,
      env: { ...site.stripe.env, SMTP_URL: site.mail.url, OPERATOR_EMAILS: OPERATOR },
      hosts: { "shop.example": Number(new URL(site.store.url).port) },
    });
    site.stripe.deliverTo(site.app.url);
  }, 600_000);
  beforeEach(async () => {
    await emptyDatabase(site.app.env.DATABASE_URL);
    site.front = () => undefined;
    site.stripe.api.recover();
    site.owner = await createMember();
    site.claimed = await giveClaim(site.owner, SHOP);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    // A webhook that is still on its way would meet the next test's tables.
    await site.stripe.deliveryStatuses();
  });
  afterAll(async () => {
    await site.app?.close();
    await Promise.all([browser, site.mail, site.stripe, site.store].map((each) => each?.close()));
  });
  return site;
}
