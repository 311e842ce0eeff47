import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { holdsLiterally } from "@/lib/traces/literal";
import { locate } from "@/lib/traces/locate";
import { joinRuns } from "@/lib/traces/measured-text";
import { runAt } from "./pages";

const word = fc.stringMatching(/^[a-zéöя]{1,8}$/);
const words = (least: number) => fc.array(word, { minLength: least, maxLength: 6 });
const blank = fc.constantFrom(" ", "  ", "\n", "\t", "\u00a0", " \n ");
const amount = fc
  .tuple(fc.integer({ min: 1, max: 999 }), fc.integer({ min: 10, max: 99 }))
  .map((parts) => parts.join("."));

describe("literal matching", () => {
  it("finds any stretch of words, whatever its letter case and white space", () => {
    fc.assert(
      fc.property(words(0), words(1), words(0), blank, (before, quote, after, space) => {
        expect(holdsLiterally([...before, ...quote, ...after].join(space), quote.join(" ").toUpperCase())).toBe(true);
      }),
    );
  });

  it("finds whole words only, and exactly those that are there", () => {
    const few = fc.array(fc.stringMatching(/^[ab]{1,2}$/), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(few, few, (text, quote) => {
        const [whole, part] = [text.join(" "), quote.slice(0, 2).join(" ")];
        expect(holdsLiterally(whole, part)).toBe(` ${whole} `.includes(` ${part} `));
      }),
    );
  });

  it("never finds a number inside a longer one", () => {
    fc.assert(
      fc.property(amount, fc.integer({ min: 1, max: 9 }), (price, digit) => {
        for (const longer of [
          `${digit}${price}`,
          `${price}${digit}`,
          `${digit},${price}`,
          `${digit}'${price}`,
          `${price}.${digit}`,
        ]) {
          expect(holdsLiterally(`Only $${longer} today`, price)).toBe(false);
        }
        expect(holdsLiterally(`Only $${price}.`, price)).toBe(true);
        expect(holdsLiterally(`Only $${price}`, price.slice(0, -3))).toBe(false);
      }),
    );
  });

  it.each([
    ["1 299,00 €", "299,00 €"],
    ["Café crème", "Cafe creme"],
    ["100% cotton", "100 % cotton"],
    ["Free returns, always", "Free returns always"],
    ["Ships within two days", "Ships in 2 days"],
    ["anything", " "],
  ])("does not take %j for %j", (text, quote) => {
    expect(holdsLiterally(text, quote)).toBe(false);
  });

  it("finds words in a script without spaces", () => {
    expect(holdsLiterally("素材は綿100%です", "綿100%")).toBe(true);
  });
});

describe("a value's box", () => {
  it("covers exactly a price's pieces, however the price is split", () => {
    fc.assert(
      fc.property(amount, fc.uniqueArray(fc.integer({ min: 1, max: 4 })), (number, cuts) => {
        const price = `$${number}`;
        const edges = [0, ...cuts.toSorted(), price.length];
        const pieces = edges
          .slice(1)
          .map((end, place) => runAt(3, price.slice(edges[place], end), { x: 100 + edges[place] * 10, block: place }));
        const text = joinRuns([runAt(1, `$1${number}`), ...pieces, runAt(5, "Add to cart")]);
        expect(locate(text, [price], null)?.box).toEqual({ x: 100, y: 90, width: price.length * 10, height: 20 });
      }),
    );
  });

  it("is the tightest, and covers only the matching words of a line", () => {
    const sentence = runAt(2, "Only $31.00 today", {
      words: [
        [0, 100, 140],
        [5, 150, 210],
        [12, 220, 270],
      ],
    });
    const anchor = runAt(1, "Shirt").box;
    expect(locate(joinRuns([sentence]), ["$31.00"], anchor)?.box).toMatchObject({ x: 150, width: 60 });
    expect(locate(joinRuns([sentence, runAt(4, "$31.00")]), ["$31.00"], anchor)?.box.y).toBe(120);
  });

  it("is the title before the breadcrumb, and the product's own price before another's or a struck one", () => {
    const text = joinRuns([
      runAt(1, "Shirt", { role: "aside", height: 10 }),
      runAt(3, "Shirt", { role: "heading" }),
      runAt(4, "$31.00", { role: "struck" }),
      runAt(5, "Now $31.00"),
      runAt(60, "$31.00"),
    ]);
    const title = locate(text, ["Shirt"], null)?.box ?? null;
    expect([title?.y, locate(text, ["$31.00"], title)?.box.y]).toEqual([90, 150]);
  });

  it("reads small cents as cents, and does not join text that lies far apart", () => {
    const raised = joinRuns([runAt(1, "$31"), runAt(1, "00", { x: 130, height: 12 })]);
    expect([locate(raised, ["$31.00"], null)?.box.width, locate(raised, ["$31"], null)]).toEqual([50, null]);
    expect(locate(joinRuns([runAt(1, "Harbour"), runAt(20, "Shirt")]), ["Harbour Shirt"], null)).toBeNull();
  });
});
