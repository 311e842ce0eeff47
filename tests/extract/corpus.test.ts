import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { scorePages, scorePriceTexts, scoreRecentPrices, scoreRejections } from "@/bench/readers/corpus-scores";
import { detectChallenge } from "@/lib/extract/challenge";
import { detectPlatform } from "@/lib/extract/platform";
import { readSitemap } from "@/lib/extract/sitemap";
import { sharedData } from "@/tests/support/shared-data";

const { path, missing } = sharedData("corpus");

function labelled(folder) {
  const labels = JSON.parse(readFileSync(`${path}/${folder}/expected.json`, "utf8"));
  return Object.entries(labels).map(([file, label]) => ({
    file,
    ...label,
    body: readFileSync(`${path}/${folder}/${file}`),
  }));
}

describe.skipIf(missing)("the public corpus", () => {
  test("price, SKU and stock of saved product pages", () => {
    const { priceF1, skuF1, soldOut, falseAlarms } = scorePages(path);
    expect(priceF1).toBeGreaterThanOrEqual(0.92);
    expect(skuF1).toBeGreaterThanOrEqual(0.85);
    expect(soldOut.right).toBeGreaterThanOrEqual(4);
    expect(falseAlarms).toBeLessThanOrEqual(2);
  });

  test("prices of recent product pages", () => {
    expect(scoreRecentPrices(path).right).toBeGreaterThanOrEqual(17);
  });

  test("categories, home pages and articles are not products", () => {
    expect(scoreRejections(path).right).toBeGreaterThanOrEqual(18);
  });

  test("written prices", () => {
    const { right, of } = scorePriceTexts(path);
    expect(right / of).toBeGreaterThanOrEqual(0.99);
  });

  test("every sitemap", async () => {
    for (const { file, body, type, count, first, last } of labelled("sitemaps")) {
      const { urls, sitemaps } = await readSitemap(body);
      const [listed, other] = type === "sitemapindex" ? [sitemaps, urls] : [urls, sitemaps];
      expect([listed.length, listed[0], listed.at(-1), other], file).toEqual([count, first, last, []]);
    }
  });

  test("every challenge page and look-alike", () => {
    for (const { file, status, headers, body, vendor } of labelled("challenges")) {
      expect(detectChallenge({ status, headers, body })?.vendor ?? null, file).toBe(vendor);
    }
  });

  test("no real product page is taken for a challenge, and recent ones show their platform", () => {
    for (const { file, body, platform } of [...labelled("products"), ...labelled("products/recent")]) {
      const html = gunzipSync(body).toString();
      expect(detectChallenge({ status: 200, body: html }), file).toBeNull();
      if (platform && platform !== "other") expect(detectPlatform({ html }), file).toBe(platform);
    }
  });
});
