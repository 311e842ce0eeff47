import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { answer, PRODUCT_URL, robots, scanned, walked } from "@/tests/checks/evidence";
import { sharedData } from "@/tests/support/shared-data";

const corpus = sharedData("corpus");
const read = (...path) => readFileSync(join(corpus.path, ...path));
const FILLED = {
  NAME: "Kettle",
  PRICE: "45.00",
  CURRENCY: "EUR",
  AVAILABILITY: "InStock",
  IMAGE_URL: `${PRODUCT_URL}.jpg`,
};

function uncured(run, fixes) {
  return fixes.flatMap(({ cures }) => cures).filter((id) => run.check(id).result !== "pass");
}

describe.skipIf(corpus.missing)("on real stores' files", () => {
  test("the generated markup cures what it names", () => {
    const pages = JSON.parse(read("products/recent/expected.json"));
    const outcomes = Object.entries(pages).flatMap(([file, { url }]) => {
      const html = gunzipSync(read("products/recent", file)).toString();
      const judged = (page) => walked({ html: page, product: { url, served: answer(url, page) } });
      const fixes = judged(html).generated_fixes.filter(({ language }) => !language);
      if (fixes.length === 0) return [];
      const pasted = fixes.map(({ content }) => content.replace(/FILL_IN_(\w+)/g, (_, name) => FILLED[name])).join("");
      return [{ file, left: uncured(judged(html.replace(/<\/head>|$/i, (end) => pasted + end)), fixes) }];
    });
    expect(outcomes.length).toBeGreaterThan(0);
    expect(outcomes.filter(({ left }) => left.length > 0)).toEqual([]);
  });

  test("every robots.txt that closes the cart gets a change that opens it", () => {
    const outcomes = Object.keys(JSON.parse(read("robots/real/index.json"))).flatMap((file) => {
      const text = read("robots/real", file).toString();
      const run = scanned(robots(text));
      if (run.check("cart_path_open").result !== "blocked_by_robots_policy") return [];
      const added = run.generated_fixes.map(({ content }) => content).join("");
      return [{ file, result: scanned(robots(`${text}\n${added}`)).check("cart_path_open").result }];
    });
    expect(outcomes.length).toBeGreaterThan(0);
    expect(outcomes.filter(({ result }) => result !== "pass")).toEqual([]);
  });
});
