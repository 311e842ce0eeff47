import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { type Meaning, phrasesOf, SURE_WORDS, WORDS } from "@/lib/lexicon";
import { LANGUAGES } from "@/lib/lexicon/languages.generated";
import { foldWords, phraseMatcher } from "@/lib/lexicon/phrases";
import { COLUMNS, HEALTHY, LABELS, MAY_ORDER, NEAR_MISSES } from "./labels";

const MEANINGS = Object.keys(WORDS) as Meaning[];
const PRESSED_FREELY = ["addToCart", "cart", "checkout", "guest", "skip", "close"] as const;
const BLAMING = ["soldOut", "cartEmpty", "noPayment", "noDelivery", "notForSale", "enquiry"] as const;
const SEEDED = { seed: 31, numRuns: 500 };

const fileOf = (language: string) =>
  JSON.parse(readFileSync(new URL(`../../lib/lexicon/languages/${language}.json`, import.meta.url), "utf8"));
const phrases = (...asked: Parameters<typeof phrasesOf>) =>
  Object.values(phrasesOf(...asked))
    .flat()
    .filter((phrase) => !phrase.startsWith("!"));

describe("the files", () => {
  const list = z.array(z.string().refine((phrase) => foldWords(phrase) !== "")).min(1);
  const graded = z.strictObject({ sure: list, maybe: list });
  const english = fileOf("en");
  const complete = z.strictObject(
    Object.fromEntries(MEANINGS.map((meaning) => [meaning, Array.isArray(english[meaning]) ? list : graded])),
  );

  test("the table of labels covers every language that has a file", () => {
    expect(Object.keys(LABELS).sort()).toEqual(Object.keys(LANGUAGES).sort());
  });

  test.each(Object.keys(LABELS))("%s has every meaning, graded as English grades it", (language) => {
    expect(complete.safeParse(fileOf(language)).error?.issues).toBeUndefined();
  });

  test("no exception swallows a phrase of its own meaning", () => {
    expect(MEANINGS.flatMap((meaning) => phrases(meaning).filter((phrase) => !WORDS[meaning].equals(phrase)))).toEqual(
      [],
    );
  });
});

describe("ordering", () => {
  test.each(PRESSED_FREELY)("no phrase for %s says that it orders", (meaning) => {
    expect(phrases(meaning).filter(WORDS.placeOrder.within)).toEqual([]);
  });

  test.each(PRESSED_FREELY)("no phrase that orders, pays or buys is surely %s", (meaning) => {
    const ordering = [...phrases("placeOrder"), ...phrases("pay"), ...phrases("buyNow")];
    // "Complete checkout" holds "checkout", so a way to the checkout must be a label's whole text.
    expect(ordering.filter(meaning === "checkout" ? SURE_WORDS.checkout.equals : SURE_WORDS[meaning].within)).toEqual(
      [],
    );
  });

  test.each(MAY_ORDER)("%s is known, and never sure", (label) => {
    expect(WORDS.checkout.equals(label) || WORDS.buyNow.equals(label)).toBe(true);
    expect(PRESSED_FREELY.filter((meaning) => SURE_WORDS[meaning].within(label))).toEqual([]);
  });

  test.each(["Später bezahlen", "Payer plus tard", "Pagar más tarde", "Оплатить позже", "나중에 결제", "Đồng ý"])(
    "%s neither skips nor closes",
    (label) => expect([WORDS.skip.within(label), WORDS.close.within(label)]).toEqual([false, false]),
  );
});

describe("labels", () => {
  test.each(Object.entries(LABELS))("in %s, each has its own meaning and none of the others", (_, labels) => {
    const found = labels.map((label) => COLUMNS.filter((meaning) => WORDS[meaning].within(label)));
    // "No payment method is available" also says "not available" in some languages.
    const telling = found.map((all) => (all.includes("noPayment") ? all.filter((one) => one !== "soldOut") : all));
    expect(telling).toEqual(COLUMNS.map((meaning) => [meaning]));
  });

  test.each(Object.entries(NEAR_MISSES))("%s is told from its near misses", (meaning, { has, lacks }) => {
    expect([...has, ...lacks].filter(WORDS[meaning as Meaning].within)).toEqual(has);
  });

  test.each(HEALTHY)("%s blames nobody", (text) => {
    expect(BLAMING.filter((meaning) => WORDS[meaning].within(text))).toEqual([]);
  });

  test.each(["Перейти в корзину", "Przejdź do koszyka", "Přejít do košíku", "Siirry ostoskoriin"])(
    "%s opens the cart, and adds nothing",
    (label) => expect([WORDS.cart.equals(label), WORDS.addToCart.within(label)]).toEqual([true, false]),
  );
});

describe("matching", () => {
  test.each([
    ["ΤΑΜΕΊΟ ΑΓΟΡΆΣ", "ταμειο αγορας"],
    ["İNDİRİM ILIK", "indirim ılık"],
    ["Đăng nhập", "dang-nhap"],
    ["Wysyłka", "wysylka"],
    ["كيف ١٢", "کیف ۱۲"],
    ["שָׁלוֹם", "שלום"],
    ["फ़ोन १८", "फोन 18"],
    ["ตะกร้า\u200bสินค้า ๒", "ตะกร้าสินค้า 2"],
    ["ｶｰﾄ（２）", "カート 2"],
    ["❤️ \u2067Cart\u2069", "cart"],
  ])("%s folds as %s does", (one, other) => expect(foldWords(one)).toBe(foldWords(other)));

  test.each([
    ["कुल", "कील"],
    ["ข้าว", "ข่าว"],
    ["バッグ", "ハック"],
  ])("%s stays apart from %s", (one, other) => expect(foldWords(one)).not.toBe(foldWords(other)));

  test.each([
    ["ตะกร้า", "ดูตะกร้าสินค้า", true],
    ["משלוח", "והמשלוח חינם", true],
    ["شحن", "بالشحن السريع", true],
    ["موجود", "ناموجود", false],
    ["नाम", "इनाम", false],
    ["ثبت نام", "ثبت‌نام کنید", true],
    ["παράδοσ*", "ΠΑΡΑΔΟΣΗ", true],
    ["=slut", "Slut!", true],
    ["=slut", "Rean tar slut", false],
    ["=ปิด", "เปิด", false],
  ])("%s in %s: %s", (phrase, text, found) => expect(phraseMatcher({ any: [phrase] }).within(text)).toBe(found));

  test("an exception hides only itself", () => {
    const { within } = phraseMatcher({ en: ["sold out", "!almost sold out"] });
    expect([within("Almost sold out"), within("Red: almost sold out. Blue: sold out.")]).toEqual([false, true]);
  });

  const known = fc.constantFrom(
    ...MEANINGS.flatMap((meaning) => phrases(meaning).map((phrase) => ({ meaning, phrase }))),
  );
  const text = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: "binary" }),
    known.map(({ phrase }) => phrase),
  );

  test("folding is settled after one pass, whatever the Unicode form", () => {
    fc.assert(
      fc.property(text, (written) => {
        const folded = foldWords(written);
        expect(folded).toMatch(/^(?:[\p{L}\p{M}\p{N}]+(?: [\p{L}\p{M}\p{N}]+)*)?$/u);
        expect([foldWords(folded), foldWords(written.normalize("NFD"))]).toEqual([folded, folded]);
      }),
      SEEDED,
    );
  });

  test("a phrase keeps its meaning in capitals, and between symbols and counts", () => {
    const trim = fc.constantFrom("", "→ ", " (2) ", "🛒️", "\u200f", "\u00a0", "！");
    fc.assert(
      fc.property(known, trim, trim, ({ meaning, phrase }, before, after) => {
        const label = before + phrase.toUpperCase() + after;
        expect([WORDS[meaning].equals(label), WORDS[meaning].within(label)]).toEqual([true, true]);
      }),
      SEEDED,
    );
  });
});
