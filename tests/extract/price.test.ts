import fc from "fast-check";
import { expect, test } from "vitest";
import { sameAmount } from "@/lib/extract/amount";
import { findPrices, parsePrice } from "@/lib/extract/price";

test.each([
  ["1.299,00 €", "1299.00", "EUR"],
  ["$1,299", "1299", "USD"],
  ["$20.00 CAD", "20.00", "CAD"],
  ["CHF 1'049.95", "1049.95", "CHF"],
  ["₹1,23,456.50", "123456.50", "INR"],
  ["1 299,- kr", "1299", null],
  ["kr. 449,00", "449.00", null],
  ["249:-", "249", "SEK"],
  ["Rs. 599", "599", "INR"],
  ["12.500 KWD", "12.500", "KWD"],
  ["١٢٣٫٥٠ ر.س", "123.50", "SAR"],
  ["￥３，５００（税込）", "3500", "JPY"],
  ["12,000원", "12000", "KRW"],
  ["35€99", "35.99", "EUR"],
  ["$.99", "0.99", "USD"],
  ["0,125 €", "0.125", "EUR"],
  ["12,50 – 19,90 €", "12.50", "EUR"],
  ["Kettle 2 – 19,90 €", "19.90", "EUR"],
  ["2 for $15", "15", "USD"],
  ["-20% 8,00 zł", "8.00", "PLN"],
  ["19.99", "19.99", null],
  ["Free", "0", null],
])("%s is %s %s", (text, amount, currency) => {
  expect(parsePrice(text)).toEqual({ amount, currency });
});

test.each(["", "Ask for a quote", "40% off", "15.08.2017", "2026-01-31", "Free shipping", null])(
  "%j is no price",
  (text) => {
    expect(parsePrice(text)).toBeNull();
  },
);

test("hints settle what the text leaves open", () => {
  expect(parsePrice("199 kr", { currencyHint: "DKK" })?.currency).toBe("DKK");
  expect(parsePrice("€5", { currencyHint: "USD" })?.currency).toBe("EUR");
  expect(parsePrice("1.299", { decimalSeparator: "." })?.amount).toBe("1.299");
});

test("running text gives each price as it is spelled, and no model names", () => {
  const found = findPrices("R2 stand, TOP 10, size 42\n€ 25,00 now 1 018,50 zł. Qty 2 $3.10");
  expect(found.map(({ text }) => text)).toEqual(["€ 25,00", "1 018,50 zł", "$3.10"]);
});

test("reads what Intl writes, in the main languages of commerce", () => {
  const markets =
    "en-US:USD en-GB:GBP en-IN:INR de-DE:EUR de-CH:CHF fr-FR:EUR fr-CA:CAD es-ES:EUR es-MX:MXN es-CL:CLP it-IT:EUR pt-BR:BRL nl-NL:EUR sv-SE:SEK da-DK:DKK pl-PL:PLN tr-TR:TRY ru-RU:RUB ar-SA:SAR ar-AE:AED ar-EG:EGP ar-KW:KWD he-IL:ILS ja-JP:JPY ko-KR:KRW zh-CN:CNY vi-VN:VND";
  fc.assert(
    fc.property(fc.constantFrom(...markets.split(" ")), fc.integer({ min: 100, max: 999_999_999 }), (market, cents) => {
      const [locale, currency] = market.split(":");
      const format = new Intl.NumberFormat(locale, { style: "currency", currency });
      const amount = (cents / 100).toFixed(format.resolvedOptions().maximumFractionDigits);
      const found = findPrices(format.format(Number(amount)), { currencyHint: currency });
      expect(found).toMatchObject([{ amount, currency }]);
    }),
    { numRuns: 1000 },
  );
});

test("any text gives a decimal string or nothing", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[\d.,'$€ %a-]{0,20}$/), (text) =>
      /^\d+(\.\d+)?$/.test(parsePrice(text)?.amount ?? "0"),
    ),
    { numRuns: 2000 },
  );
});

test("amounts are compared as decimals", () => {
  expect([
    sameAmount("19.9", "19.90"),
    sameAmount("100", "100.00"),
    sameAmount("100", "1"),
    sameAmount("10.0", "1"),
  ]).toEqual([true, true, false, false]);
});

test("takes a dash in place of the cents for a price with no currency", () => {
  const found = (text: string) => findPrices(text).map(({ amount, currency }) => [amount, currency]);
  expect(found("Vidde 1 890,- eller 249,–")).toEqual([
    ["1890", null],
    ["249", null],
  ]);
  expect(found("Only 2,-5 and 1.- Step")).toEqual([]);
  expect(parsePrice("1890,-", { currencyHint: "NOK" })).toEqual({ amount: "1890", currency: "NOK" });
});
