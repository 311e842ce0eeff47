import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { loadBodies } from "@/lib/engine/judge-saved";
import { openSession, type Session } from "@/lib/engine/session";
import { gatherTrace } from "@/lib/engine/trace";
import { VIEWPORT } from "@/lib/run/document";
import type { Trace } from "@/lib/run/trace";
import type { Box } from "@/lib/run/vocabulary";
import { look } from "@/lib/shopper/browser/eyes";
import { type GuardedBrowser, openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { goTo } from "@/lib/shopper/browser/hands";
import { buildTrace } from "@/lib/traces/build-trace";
import { type LoopbackServer, startServer } from "@/tests/support/loopback-server";
import { localRunOptions } from "@/tests/support/run-options";
import { jsonLd } from "./pages";

const COLOURS = {
  name: [255, 160, 160],
  price: [160, 255, 160],
  availability: [160, 160, 255],
  variants: [255, 255, 100],
  material: [100, 255, 255],
  shipping: [255, 120, 255],
  returns: [255, 190, 80],
};
const paint = (fact: keyof typeof COLOURS) => `style="background:rgb(${COLOURS[fact]})"`;
const at = (top: number, content: string) =>
  `<div style="position:absolute;top:${top}px;left:300px;width:320px">${content}</div>`;

const TALL_PAGE = `<nav><a href="/">Home</a> / Harbour Shirt</nav><main style="height:8970px">
<h1><span ${paint("name")}>Harbour Shirt</span></h1><p>Bundle: $131.00</p>
<price-tag><template shadowrootmode="open"><div style="display:flex;width:fit-content;font-size:30px;background:rgb(${COLOURS.price})">
  <div>$</div> <div>31</div> <div style="font-size:16px">00</div></div></template></price-tag>
<p><span ${paint("availability")}>In stock</span></p>
<form method="post" action="/add"><label>Size <select name="size" ${paint("variants")}><option>S<option>M<option>L</select></label><button>Add to cart</button></form>
${at(3000, `<p>Material: <span ${paint("material")}>washed linen</span></p>`)}
${at(6000, `<p ${paint("shipping")}>Shipping costs $5.00 for every order that leaves our workshop by the harbour.</p>`)}
${at(8900, `<p style="content-visibility:auto"><span ${paint("returns")}>Free returns within 30 days</span></p>`)}</main>`;

const COOKIE_DIALOG = `<dialog style="width:90vw;height:90vh;background:#000;color:#fff">We use cookies. <button>Accept all</button></dialog>
<div style="position:fixed;inset:0;background:#000c"></div>
<script>
  const heard = (window.heard = []);
  const dialog = document.querySelector("dialog");
  dialog.showModal();
  for (const type of ["click", "close", "cancel"]) dialog.addEventListener(type, () => heard.push(type));
  addEventListener("resize", () => heard.push("resize"));
  matchMedia("(min-width: 700px)").addEventListener("change", () => heard.push("media"));
  new ResizeObserver(([{ contentRect }]) => contentRect.width < 700 && heard.push("narrow")).observe(document.body);
  addEventListener("load", () => new MutationObserver(() => heard.push("mutation")).observe(document, { subtree: true, attributes: true, childList: true }));
</script>`;

const HIDING = [
  "display:none",
  "visibility:hidden",
  "opacity:0",
  "font-size:0",
  "color:transparent",
  "color:#fff",
  "position:absolute;left:-9999px",
  "position:absolute;clip:rect(0 0 0 0)",
  "clip-path:inset(50%)",
  "height:0;overflow:hidden",
  "width:1px;height:1px;overflow:hidden",
  "text-indent:-9999px",
];

let page = "";
let server: LoopbackServer;
let session: Session;
let browser: GuardedBrowser;

beforeAll(async () => {
  server = await startServer(({ url }, response) => {
    const body = url === "/frame" ? `<p><span ${paint("material")}>Made of linen</span></p>` : page;
    response.writeHead(url === "/robots.txt" ? 404 : 200, { "content-type": "text/html; charset=utf-8" }).end(body);
  });
  session = await openSession(server.origin, "walk", localRunOptions());
  browser = await openGuardedBrowser(session);
});

afterAll(async () => {
  await browser.close();
  await Promise.all([session.close(), server.close()]);
});

async function show(body: string, head = jsonLd()) {
  page = `<!doctype html><html><head><title>Harbour Shirt</title>${head}<style>body{margin:0 40px;font:18px/1.5 sans-serif}</style></head><body>${body}`;
  await goTo(browser, `${server.origin}/products/shirt-${server.requests.length}`);
  await browser.page.waitForLoadState("load");
}

async function trace() {
  const evidence = await gatherTrace(browser, await look(browser));
  return buildTrace(evidence, await loadBodies(evidence, session.blobs));
}

/** For each marker, the share of the photograph's pixels under it that have its fact's colour. */
async function coloursUnderMarkers({ facts, photograph }: Trace) {
  const image = Buffer.from((photograph && (await session.blobs.get(photograph.image))) ?? []).toString("base64");
  const marks = facts.flatMap(({ name, box }) => (box ? [{ name, box, colour: COLOURS[name] }] : []));
  type Asked = { image: string; width: number; marks: { name: string; box: Box; colour: number[] }[] };
  const count = async ({ image, width, marks }: Asked) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(image), (letter) => letter.charCodeAt(0))]));
    const scale = bitmap.width / width;
    return marks.map(({ name, box, colour }) => {
      const canvas = new OffscreenCanvas(box.width, box.height).getContext("2d") as OffscreenCanvasRenderingContext2D;
      canvas.drawImage(
        bitmap,
        box.x * scale,
        box.y * scale,
        box.width * scale,
        box.height * scale,
        0,
        0,
        box.width,
        box.height,
      );
      const { data } = canvas.getImageData(0, 0, box.width, box.height);
      let alike = 0;
      for (let pixel = 0; pixel < data.length; pixel += 4) {
        if (colour.every((channel, offset) => Math.abs(data[pixel + offset] - channel) < 30)) alike += 1;
      }
      return [name, alike / (box.width * box.height)] as const;
    });
  };
  const shares = await browser.page.evaluate(count, { image, width: photograph?.width ?? 0, marks });
  return shares.filter(([, share]) => share > 0.4).map(([name]) => name);
}

describe("the photograph", () => {
  it.each([2, 1])(
    "has each fact's own colour under its marker on a 9,000 px page, at pixel ratio %i",
    async (ratio) => {
      await show(TALL_PAGE + COOKIE_DIALOG);
      await browser.devtools.send("Emulation.setDeviceMetricsOverride", {
        ...VIEWPORT,
        deviceScaleFactor: ratio,
        mobile: false,
      });
      await browser.page.evaluate(
        "scrollTo(0, 1234), new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
      );
      await browser.page.evaluate("heard.length = 0");
      const made = await trace();
      expect(made.photograph?.height).toBeGreaterThanOrEqual(9000);
      expect(made.measured?.whole).toBe(true);
      expect(made.facts.find(({ name }) => name === "price")?.value).toBe("$31.00");
      expect(await coloursUnderMarkers(made)).toEqual(Object.keys(COLOURS));

      const state =
        "[heard, scrollY, innerWidth, screen.width, devicePixelRatio, dialog.open, getComputedStyle(dialog).opacity]";
      expect(await browser.page.evaluate(state)).toEqual([[], 1234, 1280, 1280, ratio, true, "1"]);
    },
  );

  it("gives no marker to hidden text, a paraphrase, or $131.00 for $31.00", async () => {
    const hidden = HIDING.map((style) => `<div style="${style}"><p>$31.00</p></div>`).join("");
    const folded = "<details><summary>More</summary>$31.00</details><select><option>Pick<option>$31.00</select>";
    const body = `<main><h1>Harbour Shirt</h1><p>$131.00</p><p>$<b>1</b>31.00</p><p>Pure flax, stonewashed</p>${hidden}${folded}</main>`;
    await show(body, jsonLd({ material: "Stonewashed flax" }, { price: "31.00" }));
    const evidence = await gatherTrace(browser, await look(browser));
    // As served, so that the reader keeps the markup's price whatever the page shows.
    const rendered = await session.blobs.put(
      Buffer.from(`${jsonLd({ material: "Stonewashed flax" })}<h1>Harbour Shirt</h1>`),
      "txt",
    );
    const stated = { ...evidence, rendered, options: [] };
    const { facts } = buildTrace(stated, await loadBodies(stated, session.blobs));
    expect(facts.map(({ name, value, box }) => [name, value, box !== null])).toEqual([
      ["name", "Harbour Shirt", true],
      ["price", "31.00 USD", false],
      ["availability", "In stock", false],
      ["material", "Stonewashed flax", false],
    ]);
  });

  it("measures text in the store's own frame", async () => {
    await show(`<main><h1>Harbour Shirt</h1><p>$31.00</p><iframe src="/frame" style="margin:200px"></iframe></main>`);
    expect(await coloursUnderMarkers(await trace())).toEqual(["material"]);
  });

  it.each([
    ["16,000 px", `<div style="height:17000px"></div>`, { height: 16_000 }],
    ["5,000 runs", "<i>a</i> b ".repeat(2600), { runs: 5000 }],
  ])("stops at %s, and says so", async (_limit, filler, measured) => {
    await show(`<main><h1>Harbour Shirt</h1><p>$31.00</p>${filler}<p>Made of linen</p></main>`);
    const made = await trace();
    expect(made.measured).toMatchObject({ ...measured, whole: false });
    expect(made.facts.find(({ name }) => name === "material")?.unlocated_reason).toBe("beyond_measured_area");
  });
});
