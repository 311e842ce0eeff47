import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { ENGLISH, TERMS } from "@/lib/lexicon/questions";
import { holdsAny, tokensOf } from "./tokens";

const NUMBER = String.raw`(?:\d[\d.,/]*|[½¼¾]|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|thirty)\b)`;
const unit = (names: string): string => String.raw`${NUMBER}\+?[ -]?(?:${names})(?![\p{L}\d])`;

const LENGTH = `${unit(String.raw`mm|cm|m|in\.?|inch(?:es)?|ft|f[eo][eo]t|yds?|(?:centi|milli)?met(?:er|re)s?`)}|\\d ?(?:["”″]|'')`;
const MASS = unit("mg|g|gr|kg|lbs?|oz|pounds?|ounces?|(?:kilo)?gram(?:me|m)?s?");
const VOLUME = unit(String.raw`ml|cl|l|lit(?:er|re)s?|fl\.? ?oz|cups?|quarts?|qt|gal(?:lons?)?|gb|tb|mah`);
const TIME = `${unit("h|hrs?|hours?|min(?:ute)?s?|days?|weeks?|months?|y(?:ea)?rs?")}|\\blife ?time\\b|\\bfor life\\b`;

const PATTERNS: Record<string, RegExp> = Object.fromEntries(
  Object.entries({
    length: LENGTH,
    mass: MASS,
    size: `${LENGTH}|^size:.{0,12}(?:${MASS}|${VOLUME})`,
    time: TIME,
    extent: `${LENGTH}|${TIME}`,
    amount: `${VOLUME}|${MASS}|(?:holds|capacity)\\D{0,12}\\d`,
    power: unit("k?w|watts?|hp"),
    // A code such as 603.471.02 or 58213 counts nothing.
    number: String.raw`(?<![\d.,:#/-])(?:\d{1,4}(?:[.,]\d{1,3})?(?![\d]|[.,/-]\d)|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve)\b)`,
    count: String.raw`(?<![\d.])\d+[ -]?(?:pack|pieces?|pcs|count|ct)\b|(?:pack|set) of \d|(?:quantity|of items):? \d+$`,
    digit: String.raw`\d`,
    age: String.raw`\bage[sd]?\b\D{0,16}\d|\d ?(?:\+|-|to|–) ?\d* ?(?:years|yrs|months)(?! (?:warr|guar))|\d ?(?:years|yrs|months) ?(?:\+|and (?:up|over)|old|plus)|(?:suitable|children|kids)\D{0,16}\d+ (?:years|months)`,
    date: String.raw`${TIME}|\d[./-]\d\d?[./-]\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d|\d(?:st|nd|rd|th)? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`,
  }).map(([name, source]) => [name, new RegExp(source, "iu")]),
);

const PLACE =
  /(?:[Mm]ade|MADE|[Mm]anufactured|[Pp]roduced|[Ss]ourced|[Gg]rown|[Cc]rafted|[Ss]ewn|[Rr]oasted|[Ii]mported)\b(?:(?! is )[^.]){0,30}\b(?:in|In|IN) (?:the )?\p{Lu}|(?:[Ss]ourced|[Ii]mported) from (?:the )?\p{Lu}|(?:^|(?:[Cc]ountry|[Pp]lace|[Rr]egion) [Oo]f )(?:[Oo]rigin|[Mm]anufacture):? \p{Lu}|^[Mm]ade [Ii]n: \p{Lu}|(?:^|: |product )origin: [\p{Lu}\p{Lo}]|[Pp]roduct of \p{Lu}/u;
const MORE_MATERIALS = ENGLISH.materials ?? [];

const UNIT = new RegExp(`^(?:${LENGTH}|${MASS}|${VOLUME}|${TIME}|${unit("k?w|v|k?hz|mp|mcg|kcal|kj")})$`, "iu");
const COUNT = /^(?:\d{1,5}|one|two|three|four|five|six|seven|eight|nine|ten|twelve)$/;

export function isUnit(token: string): boolean {
  return token !== "in" && UNIT.test(`1 ${token}`);
}

export function isCount(token: string): boolean {
  return COUNT.test(token);
}

export function namesMaterial(text: string): boolean {
  return WORDS.materials.within(text) || holdsAny(tokensOf(text), MORE_MATERIALS);
}

/** Whether the text holds a value of this kind. */
export function holdsMeasure(text: string, measure: string): boolean {
  if (measure === "price") return findPrices(text).length > 0;
  if (measure === "colour")
    return holdsAny(tokensOf(text), TERMS.colours) || /^colou?r:? \p{L}+(?: \p{L}+)?$/iu.test(text);
  if (measure === "place") return PLACE.test(text);
  if (measure === "material") return namesMaterial(text) || /\bmade (?:of|from)\b|\bmaterials?\b./i.test(text);
  return PATTERNS[measure]?.test(text) ?? true;
}
