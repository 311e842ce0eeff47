import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DomUtils, parseDocument } from "htmlparser2";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { renderReportHtml } from "@/components/report/render-html";
import { memoryBlobs } from "@/lib/engine/blob-stores";
import { developerBrief, formatRun } from "@/lib/report";
import { launchChromium } from "@/lib/shopper/chromium";
import { ADD_FAILED, ALL_HOSTILE, CHECKOUT_FAILED, move, runQuoting, runWith, STORE, stoppedAt } from "./runs";

const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

async function wordsOf(run, options = {}) {
  const [main] = DomUtils.getElementsByTagName(
    "main",
    parseDocument(await renderReportHtml(run, memoryBlobs(), options)),
  );
  return DomUtils.textContent(main);
}

describe("what the report says", () => {
  it.each([
    ["not_measured", false],
    ["no", true],
  ])("has a table of assistants only with something measured in it: %s", async (answer, isShown) => {
    const cell = { answer: "not_measured", evidence: "The storefront password was refused.", url: STORE };
    const assistants = [{ name: "Claude", finds: { ...cell, answer }, reads: cell, buys: cell }];
    const words = await wordsOf({ ...runWith("scan"), assistants });
    expect(words.includes("Can each assistant buy")).toBe(isShown);
  });

  it("comes in order, with no check id and no jargon", async () => {
    const run = runWith("walk", CHECKOUT_FAILED, stoppedAt("checkout", "sign_in"));
    const words = await wordsOf(run, { previous: runWith("walk") });
    const parts = [
      "stopped at your checkout",
      "Do this first",
      "The score fell",
      "Stopped here",
      "How fast your store confirmed",
      "How fast your store loaded",
      "What to fix",
      "Everything we checked",
      "About this report",
    ];
    expect(words).toMatch(new RegExp(parts.join(".*"), "s"));
    expect(words).not.toMatch(new RegExp(["rubric", ...run.checks.map(({ id }) => id)].join("|"), "i"));
  });

  it("shows no grade for a run whose checks are not complete, whatever was stored, and keeps what was gathered", async () => {
    const run = runWith("walk", {
      ...ADD_FAILED,
      add_to_cart_succeeds: "environment",
      sitemap_present: { evidence: "No sitemap." },
    });
    const words = await wordsOf({ ...run, status: "complete", grade: "A", overall_score: 99.9 });
    expect(words).toMatch(/No grade.*We could not finish, so there is no grade.*No sitemap\./s);
    expect(words).not.toContain("99.9");
  });

  it("tells of a scan's limits, a cap and the notes", async () => {
    const run = runWith("scan", { homepage_served: { measured: { walled: true } } }, { notes: ["Scripts fill it."] });
    const words = await wordsOf(run);
    expect(words).toMatch(/capped at 40.*No purchase was attempted.*Scripts fill it\./s);
    expect(words).not.toContain("How fast");
  });

  it("shows a run of a version that it does not know as it was stored", async () => {
    expect(await wordsOf({ ...runWith("walk", { sitemap_present: "fail" }), rubric_version: "9.9" })).toMatch(
      /92\.5.*Version 9\.9/s,
    );
  });

  it("says so when a picture is no longer kept", async () => {
    const steps = [move("arrive", 1, { screenshot: `${"0".repeat(64)}.jpg` })];
    const run = runWith("walk", {}, { journey: { reached: "checkout", stopped_by: "none", stop: null, steps } });
    expect(await wordsOf(run)).toContain("This picture is no longer kept");
  });
});

describe("report.html in a browser", () => {
  const run = runQuoting(ALL_HOSTILE);
  const disturbances = [];
  let browser: Browser;
  let page: Page;
  let folder: string;

  beforeAll(async () => {
    const blobs = memoryBlobs();
    const control = { name: "Add", role: "button", box: { x: 640, y: 450, width: 200, height: 50 }, covered_by: null };
    run.journey.steps.unshift(move("add", 0, { screenshot: await blobs.put(PIXEL, "png"), control }));
    folder = await mkdtemp(join(tmpdir(), "report-"));
    await writeFile(join(folder, "report.html"), await renderReportHtml(run, blobs));
    browser = await launchChromium();
    page = await browser.newPage({
      offline: true,
      viewport: { width: 390, height: 800 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.on("request", (request) => request.isNavigationRequest() || disturbances.push(request.url()));
    page.on("dialog", (dialog) => disturbances.push(dialog.message()));
    page.on("console", (message) => disturbances.push(message.text()));
    await page.goto(pathToFileURL(join(folder, "report.html")).href);
  });

  afterAll(async () => {
    await browser?.close();
    await rm(folder, { recursive: true });
  });

  it("needs no network, runs none of a store's words, and fits a phone", async () => {
    expect(await page.getByText("<script>alert(1)</script>").count()).toBeGreaterThan(3);
    expect(await page.locator("script").count()).toBe(1);
    expect(await page.locator('img, a:not([href^="#"])').count()).toBe(0);
    expect(disturbances).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  });

  it("outlines the control where it was in the picture, and enlarges it", async () => {
    const picture = await page.locator("#frame-1 image").boundingBox();
    const ring = await page.locator("#frame-1 rect").last().boundingBox();
    expect((ring.x + ring.width / 2 - picture.x) / picture.width).toBeCloseTo(740 / 1280, 1);
    expect((ring.y + ring.height / 2 - picture.y) / picture.height).toBeCloseTo(475 / 900, 1);
    await page.getByRole("button", { name: "Enlarge: Did add." }).click();
    expect(await page.getByRole("img", { name: "Did add." }).isVisible()).toBe(true);
    await page.keyboard.press("Escape");
  });

  it("draws nothing green, as its checkout was blocked", async () => {
    const colours = await page.evaluate(`[...document.querySelectorAll("main *")].flatMap((element) => {
  const { color, backgroundColor, borderTopColor } = getComputedStyle(element);
  return [color, backgroundColor, borderTopColor];
})`);
    const green = [...new Set(colours)].filter((colour) => {
      const [red, middle, blue] = colour.match(/[\d.]+/g).map(Number);
      return colour.startsWith("rgb") && middle > red + 10 && middle > blue + 5;
    });
    expect(await page.locator(".text-good").count()).toBeGreaterThan(0);
    expect(green).toEqual([]);
  });

  it("copies the brief", async () => {
    await page.getByRole("button", { name: /Copy all/ }).click();
    await expect
      .poll(() => page.evaluate("navigator.clipboard.readText()"), { timeout: 120_000 })
      .toBe(developerBrief(run));
  });

  it("agrees that the JUnit file is well-formed XML", async () => {
    const errors = await page.evaluate(
      (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("parsererror").length,
      formatRun(run, "junit"),
    );
    expect(errors).toBe(0);
  });
});
