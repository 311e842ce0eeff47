import { sharedData } from "@/tests/support/shared-data";
import type { Figure } from "./figure";
import {
  scorePages,
  scorePriceTexts,
  scoreRecentPrices,
  scoreRejections,
  type Tally,
  withoutMarkup,
} from "./readers/corpus-scores";

function score(measure: string, value: number, least: number): Figure {
  return { measure, value: value.toFixed(3), target: `at least ${least}`, met: value >= least };
}

function count(measure: string, { right, of }: Tally, least: number): Figure {
  return { measure, value: `${right} of ${of}`, target: `at least ${least}`, met: right >= least };
}

export async function run(): Promise<Figure[]> {
  const { path, missing } = sharedData("corpus");
  if (missing) return [{ measure: "saved pages and prices", value: "not measured: ../shared/corpus is missing" }];
  const pages = scorePages(path);
  const texts = scorePriceTexts(path);
  return [
    score("product pages, price F1", pages.priceF1, 0.92),
    score("product pages, SKU F1", pages.skuF1, 0.85),
    count("sold-out pages found", pages.soldOut, 4),
    {
      measure: "false sold-out alarms",
      value: `${pages.falseAlarms}`,
      target: "at most 2",
      met: pages.falseAlarms <= 2,
    },
    {
      measure: "product pages with markup removed, price F1",
      value: scorePages(path, withoutMarkup).priceF1.toFixed(3),
    },
    count("recent product pages, prices", scoreRecentPrices(path), 17),
    count("other pages rejected", scoreRejections(path), 18),
    count("written prices, amounts", texts, Math.ceil(texts.of * 0.99)),
  ];
}
