import fc from "fast-check";
import { expect, test } from "vitest";
import { escapeMarkup } from "@/lib/checks/fixes/escapes";
import { parsePage } from "@/lib/extract/page";
import { inspectProduct } from "@/lib/extract/product";
import { parseSitemap } from "@/lib/extract/sitemap";
import {
  answer,
  jsonLd,
  missing,
  ORIGIN,
  PRODUCT_URL,
  productHtml,
  productTried,
  scanned,
  walked,
} from "@/tests/checks/evidence";

const NO_FILES = { files: { sitemaps: [missing("/sitemap.xml")], llms_txt: missing("/llms.txt") } };
const fixOf = (run, kind) => run.generated_fixes.find((fix) => fix.kind === kind);
const bare = (changes = {}) => ({ html: productHtml({ head: "", ...changes }) });

test("whatever a product's name holds, it stays text and is read back whole", () => {
  const piece = fc.constantFrom(
    "</script>",
    "<!--",
    '"',
    "'",
    "\\",
    "{{ shop }}",
    "{% x %}",
    "<?php",
    "&amp",
    "](x)",
    "é",
    "🫖",
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 4 }), (pieces) => {
      const name = `Kettle ${pieces.join("")} pot`;
      const run = walked({ ...NO_FILES, ...bare({ heading: `<h1>${escapeMarkup(name)}</h1>` }) });
      const [block, tags] = [fixOf(run, "json-ld").content, fixOf(run, "open-graph").content];
      expect(JSON.parse(/^<script[^<>]*>([^<>]*)<\/script>\n$/.exec(block)[1]).name).toBe(name);
      expect(inspectProduct(parsePage(productHtml({ head: tags }), PRODUCT_URL)).openGraph.title).toBe(name);
      expect(block + tags).not.toMatch(/\{[{%]|<\?/);
      expect(fixOf(run, "llms-txt").content).toMatch(
        /^- \[Kettle (?:\\.|[^\\[\]<>{}])* pot\]\(https:\/\/shop\.example\/products\/kettle\)$/m,
      );
    }),
    { numRuns: 40 },
  );
});

test("what was not read is marked, and never guessed", () => {
  const fix = fixOf(scanned(bare({ price: "$45.00" })), "json-ld");
  expect(fix.fill_in.map(({ marker }) => marker)).toEqual(["FILL_IN_IMAGE_URL", "FILL_IN_CURRENCY"]);
  expect(fix.content).toMatch(/"price": "45.00",\s+"priceCurrency": "FILL_IN_CURRENCY"/);
  expect(fix.content).not.toMatch(/brand|sku|rating/i);
  expect(fixOf(scanned(bare()), "json-ld").content).toContain('"priceCurrency": "EUR"');
});

test("the sitemap lists the pages read, and not the cart or checkout", () => {
  expect(parseSitemap(fixOf(walked(NO_FILES), "sitemap").content).urls).toEqual([`${ORIGIN}/`, PRODUCT_URL]);
  const odd = `${PRODUCT_URL}?size=2&lid=1`;
  expect(
    parseSitemap(fixOf(scanned({ ...NO_FILES, ...productTried(answer(odd, productHtml())) }), "sitemap").content).urls,
  ).toContain(odd);
});

test.each([
  ["an incomplete block", jsonLd({ price: undefined, priceCurrency: undefined })],
  ["a block with a price of zero", jsonLd({ price: "0.00" })],
  ["empty preview tags", '<meta property="og:title" content=""><meta property="og:image" content="">'],
])("the fixes also work when pasted after %s", (_, head) => {
  const pasted = walked(bare({ head })).generated_fixes.map(({ content }) => content);
  const mended = head + pasted.join("").replaceAll("FILL_IN_IMAGE_URL", `${ORIGIN}/k.jpg`);
  expect(walked(bare({ head: mended })).sections.readable).toBe(100);
});
