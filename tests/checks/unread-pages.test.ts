import { expect, test } from "vitest";
import { fixCards } from "@/lib/report/fix-cards";
import { answer, challenged, failed, missing, ORIGIN, PRODUCT_URL, productHtml, scanned } from "./evidence";

const askedFor = (exchange) =>
  scanned({
    url: exchange.url,
    pages: [answer(PRODUCT_URL, productHtml()), exchange].map((page) => ({ expected: "product", exchange: page })),
  });

test("a wall at the product that was asked for caps the scan, though another product is served", () => {
  const run = askedFor(challenged("/products/mug"));
  expect(run).toMatchObject({ overall_score: 40, product: null });
  expect(run.check("product_page_found")).toMatchObject({ result: "fail", url: `${ORIGIN}/products/mug` });
});

test("no other product stands in for an address that is dead or broken", () => {
  const dead = askedFor(missing("/products/mug"));
  expect(dead).toMatchObject({
    status: "partial",
    product: null,
    status_detail: expect.stringContaining("/products/mug answered 404"),
  });
  const broken = askedFor(answer("/products/mug", "", { status: 500, attempts: 2 }));
  expect([broken.product, broken.check("product_page_found").result]).toEqual([null, "fail"]);
});

test("a scan that is graded without its home page says so", () => {
  const run = scanned({ home: failed("/", "redirect_loop") });
  expect(run).toMatchObject({ status: "complete", overall_score: 79, notes: [expect.stringContaining("home page")] });
});

test("a home page that is only a sign-in form is named as one, not as an empty shell", () => {
  const form = '<script src="/app.js"></script><form><input type="email"><input type="password"></form>';
  const run = scanned({ home: answer("/", form), pages: [] });
  expect([run.check("product_page_found").measured.cause, run.notes]).toEqual(["sign_in", []]);
});

test("no card of a walled scan promises exact points", () => {
  const refused = (path) => answer(path, "", { status: 403 });
  const files = { sitemaps: [refused("/sitemap.xml")], llms_txt: refused("/llms.txt") };
  const cards = fixCards(scanned({ home: refused("/"), pages: [], files })).filter(({ points }) => points > 0);
  expect(cards.map(({ upTo }) => upTo)).toEqual([true, true, true]);
});
