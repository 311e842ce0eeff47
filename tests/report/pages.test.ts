import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { sampleRun } from "@/app/report/sample/sample";
import { startDemoStores } from "@/demo";
import { PROCESSOR_LIST_VERSION } from "@/lib/net/processors";
import { userAgentFor } from "@/lib/net/user-agent";
import { headline } from "@/lib/report";
import { blobNamesIn } from "@/lib/run/blobs";
import { RUBRIC } from "@/lib/scoring/rubric";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { shareRun } from "@/lib/service/reports/share";
import * as endAttempt from "@/lib/service/worker/end-attempt";
import { launchChromium } from "@/lib/shopper/chromium";
import { plainStore, startStore } from "@/tests/stores/kit";
import { accessibilityFaults } from "@/tests/support/accessibility";
import { createMember, giveClaim } from "@/tests/support/accounts";
import { startApp } from "@/tests/support/app";
import { newPage } from "@/tests/support/browsing";
import { runQueued } from "@/tests/support/service";

let app: Awaited<ReturnType<typeof startApp>>;
let demo: Awaited<ReturnType<typeof startDemoStores>>;
let store: Awaited<ReturnType<typeof startStore>>;
let browser: Browser;

// There is no worker: each test runs the queue itself, so that it can look at a run that is still waiting.
beforeAll(async () => {
  [demo, store, browser] = await Promise.all([
    startDemoStores({ healthyPort: 0, brokenPort: 0 }),
    startStore(plainStore({ productHead: () => "" })),
    launchChromium(),
  ]);
  app = await startApp({
    worker: false,
    env: { DEMO_STORES: `${demo.healthyUrl},${demo.brokenUrl}` },
    hosts: { "shop.example": Number(new URL(store.url).port) },
  });
}, 600_000);

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser?.close(), app?.close(), demo?.close(), store?.close()]));

async function open(path: string, options = {}) {
  const page = await newPage(browser, app.url, null, options);
  await page.goto(path);
  return page;
}

async function scanFrom(page, typed: string) {
  await page.getByLabel("Your store's address").fill(typed);
  await page.getByRole("button", { name: "Scan my store" }).click();
}

/** The run is saved only once `seen` is, so that its report cannot take the place of its progress too soon. */
async function runQueuedAfter(seen: Promise<void>) {
  const { finishRun } = endAttempt;
  vi.spyOn(endAttempt, "finishRun").mockImplementationOnce((...args) => seen.then(() => finishRun(...args)));
  await Promise.all([runQueued(), seen]);
}

const reportIn = (page) => page.getByRole("heading", { name: "Everything we checked" }).waitFor();

describe("the home page", () => {
  it("without JavaScript, explains a bad address, then scans and leads on to a walk", async () => {
    const page = await open("/", { javaScriptEnabled: false });
    await scanFrom(page, "ftp://shop.example");
    expect(await page.getByRole("alert").textContent()).toMatch(/http/);
    expect(await page.getByLabel("Your store's address").inputValue()).toBe("ftp://shop.example");

    await scanFrom(page, " http://Shop.Example/?utm_source=x ");
    await page.getByText("Waiting for its turn").waitFor();
    await runQueued();
    await reportIn(page);
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toMatch(/price.*no purchase was attempted/);
    expect(await page.getByRole("link", { name: "Get a free walk" }).getAttribute("href")).toContain("shop.example");
    expect(await page.locator("meta[name=robots]").getAttribute("content")).toContain("noindex");
  });

  it("walks the broken demo store in one click, with live progress, to an accessible report", async () => {
    const page = await open("/");
    const complaints = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    await page.getByRole("button", { name: "Walk the broken demo store" }).click();
    await page.getByText("Waiting for its turn").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await runQueuedAfter(page.getByRole("log").getByText("robots.txt").first().waitFor());
    await reportIn(page);
    expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(headline(sampleRun()));
    const picture = await page.request.get(`${app.url}${await page.locator("#frame-1 image").getAttribute("href")}`);
    expect(picture.headers()["content-type"]).toMatch(/^image\//);
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(complaints).toEqual([]);
  });
});

describe("a stored report", () => {
  async function storeRun(fields) {
    const run = { url: "http://stored.example/", site: "stored.example", purpose: "owner", state: "finished" } as const;
    return (await db().run.create({ data: { id: newId(), ...run, finishedAt: new Date(), ...fields } })).id;
  }

  it("hands a share link's token on to its downloads, and says that old pictures are gone", async () => {
    const owner = await createMember();
    await giveClaim(owner, "http://stored.example/");
    const id = await storeRun({ engine: "walk", userId: owner.userId, document: sampleRun() });
    const page = await open((await shareRun(owner, id)).replace(app.url, ""));
    expect(await page.getByText("This picture is no longer kept").count()).toBeGreaterThan(1);
    const link = await page.getByRole("link", { name: "Download as Markdown" }).getAttribute("href");
    expect((await fetch(`${app.url}${link}`)).status).toBe(200);
    expect((await fetch(`${app.url}${link.split("?")[0]}`)).status).toBe(404);
  });

  it("that cannot be read gives an error page that blames nobody but us", async () => {
    const page = await open(`/report/${await storeRun({ engine: "scan", purpose: "visitor", document: {} })}`);
    await page.getByRole("heading", { name: "Something went wrong on our side" }).waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});

describe("the other pages", () => {
  it.each(["/", "/titan/rubric", "/titan/setup", "/no-such-page", "/report/no-such-report"])(
    "%s is accessible",
    async (path) => {
      const page = await open(path);
      await page.getByRole("heading", { level: 1 }).waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
    },
  );

  it("the method page gives every check with its weight, our identity and the processor list", async () => {
    const page = await open(`/titan/rubric/${RUBRIC.version}`, { javaScriptEnabled: false });
    const words = await page.locator("main").textContent();
    for (const { id, weight } of Object.values(RUBRIC.sections).flatMap((sections) =>
      sections.flatMap(({ checks }) => checks),
    )) {
      expect(words).toContain(`${id}${weight}`);
    }
    for (const part of [userAgentFor("scan", app.url), PROCESSOR_LIST_VERSION, "not legal advice"])
      expect(words).toContain(part);
  });

  it("the sample report and each of its pictures are served", async () => {
    const pictures = [...blobNamesIn(sampleRun())].map((name) => `/sample/${name}`);
    expect(pictures.length).toBeGreaterThan(1);
    for (const path of ["/report/sample", ...pictures]) expect((await fetch(`${app.url}${path}`)).status).toBe(200);
  });

  it("a missing report explains itself without JavaScript, and signing in leads back to it", async () => {
    const page = await open("/report/no-such-report", { javaScriptEnabled: false });
    const link = page.getByRole("link", { name: "Sign in to your account" });
    expect(await link.getAttribute("href")).toBe("/sign-in?next=%2Freport%2Fno-such-report");
  });

  it.each(["/titan/rubric/0.0", "/report/no-such-report"])("%s answers 404", async (path) => {
    expect((await fetch(`${app.url}${path}`)).status).toBe(404);
  });
});

describe("downloads", () => {
  const download = (id, format) => fetch(`${app.url}/report/${id}/download/${format}`);

  it("wait for the run, then give its document, and Markdown and a PDF with its corrections", async () => {
    const accepted = await fetch(`${app.url}/api/scans`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ url: demo.brokenUrl }),
    });
    const { id } = await accepted.json();
    expect((await download(id, "json")).status).toBe(409);
    await runQueued();
    const note = { kind: "annotated", checkIds: ["sitemap_present"], text: "It was <b>down</b>." } as const;
    await db().annotation.create({ data: { id: newId(), runId: id, ...note } });

    const json = await download(id, "json");
    expect(json.headers.get("content-disposition")).toMatch(
      /^attachment; filename="127\.0\.0\.1-\d+-scan-[\d-]{10}\.json"$/,
    );
    const { run, annotations } = await (await fetch(`${app.url}/api/runs/${id}`)).json();
    expect([await json.json(), annotations]).toEqual([
      { ...run, annotations },
      [expect.objectContaining({ text: note.text })],
    ]);
    expect(await (await download(id, "markdown")).text()).toContain("It was \\<b\\>down\\</b\\>.");
    const pdf = Buffer.from(await (await download(id, "pdf")).arrayBuffer()).toString("latin1");
    expect(pdf).toMatch(/^%PDF-/);
    expect(pdf).toContain("Everything we checked");
    expect(await (await download(id, "docx")).json()).toMatchObject({
      status: 404,
      detail: expect.stringContaining("pdf"),
    });
  });
});
