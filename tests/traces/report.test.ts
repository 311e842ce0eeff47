import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import sample from "@/app/report/sample/run.json";
import { renderReportHtml } from "@/components/report/render-html";
import { formatRun } from "@/lib/report";
import { type RunDocument, runDocumentSchema } from "@/lib/run/document";
import type { Trace } from "@/lib/run/trace";
import { launchChromium } from "@/lib/shopper/chromium";
import { accessibilityFaults } from "@/tests/support/accessibility";
import { jsonLd, PHOTOGRAPH, runAt, traceOf } from "./pages";

const TALL = { ...PHOTOGRAPH, height: 9000, image_height: 9000 };
const HOSTILE = "<img src=x onerror=alert(1)> linen";
const marked = traceOf({
  body: `<main><h1>Harbour Shirt</h1><p>$31.00</p><button>Add to cart</button><p>Material: ${HOSTILE.replace("<", "&lt;")}</p></main>`,
  measured: {
    height: 9000,
    page_height: 9000,
    runs: [runAt(1, "Harbour Shirt"), runAt(2, "$31.00"), runAt(280, HOSTILE)],
  },
  photograph: TALL,
  policies: { returns: "<p>Return any item within 30 days.</p>" },
  question: "Can I return it?",
});
const runWith = (trace: Trace): RunDocument => ({ ...runDocumentSchema.parse(sample), traces: [trace] });
const reportOf = (trace: Trace, image: Uint8Array | null = new Uint8Array(1)) =>
  renderReportHtml(runWith(trace), { get: async () => image });

describe("a trace in the report", () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launchChromium();
    page = await (
      await browser.newContext({ javaScriptEnabled: false, viewport: { width: 1280, height: 900 } })
    ).newPage();
    await page.setContent(await reportOf(marked));
  });
  afterAll(() => browser.close());

  it("shows a fact's place when it is chosen by keyboard, with no JavaScript", async () => {
    const marker = page.getByRole("img", { name: `Marker 3: ${HOSTILE}` });
    const frame = page.getByRole("region", { name: /^Photograph of/ });
    await frame.focus();
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    expect(await page.locator(":target").getAttribute("id")).toBe(await marker.getAttribute("id"));
    const [place, window, picture] = await Promise.all(
      [marker, frame, frame.locator("svg")].map(
        async (each) => (await each.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 },
      ),
    );
    expect(place.y).toBeGreaterThan(Math.max(window.y, 0));
    expect(place.y + place.height).toBeLessThan(Math.min(window.y + window.height, 900));
    expect((place.y + place.height / 2 - picture.y) / picture.height).toBeCloseTo(8410 / 9000, 3);
  });

  it("prints the whole photograph, and each fact's place beside it", async () => {
    await page.emulateMedia({ media: "print" });
    const frame = page.getByRole("region", { name: /^Photograph of/ });
    const [window, picture] = await Promise.all([frame.boundingBox(), frame.locator("svg").boundingBox()]);
    expect(picture?.height).toBeLessThanOrEqual(window?.height ?? 0);
    expect(await page.locator("#traces a svg:visible").count()).toBe(3);
  });

  it("is accessible, on a phone and a desktop, light and dark", async () => {
    const scripted = await (await browser.newContext({ bypassCSP: true })).newPage();
    await scripted.setContent(await reportOf(marked));
    await scripted.evaluate(
      'for (const section of document.querySelectorAll("section[id]:not(#traces)")) section.remove()',
    );
    expect(await accessibilityFaults(scripted)).toEqual([]);
  });

  it("gives the answer with its quote and source, says that rules made it, and keeps the store's words as text", async () => {
    const report = await reportOf(marked);
    for (const shown of [report, formatRun(runWith(marked), "text"), formatRun(runWith(marked), "markdown")]) {
      expect(shown).toMatch(/Can I return it\?.*Return any item within 30 days\..*\/policies\/returns/s);
      expect(shown).toContain("by rules alone");
    }
    expect(report).not.toContain("<img src=x");
  });

  it("draws no markers on an image whose shape is more than 1% off, or on none", async () => {
    const markersAt = async (image_height: number) =>
      (await reportOf({ ...marked, photograph: { ...TALL, image_height } })).match(/aria-label="Marker/g)?.length ?? 0;
    expect(await Promise.all([9080, 9100, 8900, 0].map(markersAt))).toEqual([3, 0, 0, 0]);
    expect(await reportOf(marked, null)).not.toContain('aria-label="Marker');
  });

  it("says so plainly when every fact came from structured data", async () => {
    const warning = "a layer that customers cannot see";
    expect(await reportOf(traceOf({ head: jsonLd(), body: "<main></main>" }))).toContain(warning);
    expect(await reportOf(marked)).not.toContain(warning);
  });
});
