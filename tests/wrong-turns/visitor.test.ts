import { expect, test } from "vitest";
import { formatDateTime } from "@/lib/report";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { DAY, fromNow } from "@/lib/service/time";
import { saveRun } from "@/tests/accounts/runs";
import { queueRun } from "@/tests/platform/runs";
import { text } from "@/tests/stores/kit";
import { accessibilityFaults } from "@/tests/support/accessibility";
import { follow, press, sees, shown, whenAlive } from "@/tests/support/browsing";
import { query } from "@/tests/support/postgres";
import { runQueued } from "@/tests/support/service";
import { SHOP, useSite } from "./site";

const site = useSite();
const NO_SCRIPTS = { javaScriptEnabled: false };

async function finishRun(page) {
  await page.getByRole("log", { name: "Progress" }).waitFor();
  await runQueued();
  await sees(page, "Changed something?");
}

async function scan(typed) {
  const page = await site.open("/");
  await page.getByLabel("Your store's address").fill(typed);
  await press(page, "Scan my store");
  await finishRun(page);
  return page;
}

test("a scan of a product, minutes after another visitor's of its site, is of the address typed", async () => {
  const first = await scan(`${SHOP}?preview=hushhush`);
  const second = await scan(`${SHOP}products/oak-board`);
  expect(second.url()).not.toBe(first.url());
  expect(await shown(second)).toContain("Tested with Oak Serving Board");
  expect(await second.content()).not.toContain("hushhush");
});

test("a re-test while the store is down uses no allowance, and a refusal says when the next can start", async () => {
  const page = await site.open(`/report/${(await saveRun()).id}`);
  site.front = () => text("Down", 503);
  await press(page, "Scan again");
  await finishRun(page);
  expect(await shown(page)).toContain("there is no grade");

  site.front = () => undefined;
  await press(page, "Scan again");
  await finishRun(page);
  await press(page, "Scan again");
  const { createdAt } = await db().run.findFirstOrThrow({ where: { purpose: "retest", status: "complete" } });
  await sees(page, `The next can start on ${formatDateTime(fromNow(DAY, createdAt))}`);
});

test("going offline during a run is called that, and the report comes when the connection does", async () => {
  const page = await site.open(`/report/${(await queueRun({ url: SHOP })).id}`);
  await whenAlive(page, "[role=log]");
  await page.context().setOffline(true);
  await sees(page, "You are offline");
  await runQueued();
  expect(await shown(page)).not.toMatch(/our side/);
  await page.context().setOffline(false);
  await sees(page, "Everything we checked");
});

test("a form that is sent offline says so, and keeps what was typed", async () => {
  const page = await site.open("/");
  await whenAlive(page, "#scan");
  await page.getByLabel("Your store's address").fill(SHOP);
  await page.context().setOffline(true);
  await press(page, "Scan my store");
  await sees(page, "You are offline");
  await page.context().setOffline(false);
  await press(page, "Scan my store");
  await page.getByRole("log", { name: "Progress" }).waitFor();
});

test("a download that fails gives a page that names the cause, and a way back", async () => {
  const { id } = await queueRun({ url: SHOP });
  const page = await site.open(`/report/${id}/download/pdf`);
  expect([page.status, await shown(page)]).toEqual([409, expect.stringContaining("This run has not finished")]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await follow(page, "Back to the report");
  await page.getByRole("log", { name: "Progress" }).waitFor();
  await page.goto("/api/account/export");
  await sees(page, "You are signed out.");
});

test.each([
  ["/no-such-page", "There is no page"],
  ["/titan/rubric/9.9", "There is no page"],
  ["/operator", "There is no page"],
  [`/report/${newId()}`, "This report is private"],
  ["/report/a.b", "This report is private"],
  [`/order/${newId()}`, "No such order"],
  ["/dashboard/stores/gone", "No such store"],
])("%s, with scripts off, is a 404 that says what is missing", async (path, words) => {
  const page = await site.open(path, site.owner, NO_SCRIPTS);
  expect([page.status, await shown(page)]).toEqual([404, expect.stringContaining(words)]);
});

test("while the database takes no connections, a page that needs it is a 503 that says so", async (context) => {
  const url = new URL(site.app.env.DATABASE_URL);
  const name = url.pathname.slice(1);
  if (name === "postgres") context.skip("This needs the PostgreSQL cluster that `npm test` starts.");
  const admin = new URL("postgres", url).href;
  context.onTestFinished(() => query(admin, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`));
  await query(admin, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await query(admin, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1", [name]);

  const page = await site.open("/dashboard", site.owner, NO_SCRIPTS);
  expect([page.status, await shown(page)]).toEqual([503, expect.stringContaining("Our database is down")]);
  expect((await fetch(`${site.app.url}/report/${newId()}`)).headers.get("retry-after")).toBe("30");
  expect((await fetch(`${site.app.url}/terms`)).status).toBe(200);
});
