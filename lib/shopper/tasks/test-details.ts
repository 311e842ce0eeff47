import { WORDS } from "@/lib/lexicon";
import { captionOf, isAbout, kindOf } from "../read/fields";
import { identifierWords, type PageElement } from "../view/element";
import places from "./test-places.json";

/** Nobody gets mail at a reserved domain, and each place's number is one that is kept for fiction. */
const PERSON = {
  email: "ai-store-shopper-test@example.com",
  first_name: "Testshopper",
  last_name: "Donotship",
  full_name: "Testshopper Donotship",
  street: "1 Test Street Do Not Ship",
} as const;

export type Detail = keyof typeof PERSON | "city" | "postcode" | "region" | "country" | "phone";
export type TestDetails = Record<Detail, string> & { country_code: string; region_code: string };

/** An address in a country where the store's currency is at home, or else in the first that we have. */
export function testDetailsFor(currency: string | null): TestDetails {
  const place = places.find((other) => other.currency === currency) ?? places[0];
  if (!place) throw new Error("The list of test places is empty.");
  const { city, postcode, region, region_code, country, code, phone } = place;
  return { ...PERSON, city, postcode, region, region_code, country, country_code: code, phone };
}

/** What must not show in a picture. */
export function personalValues(details: TestDetails): string[] {
  return [details.email, details.first_name, details.last_name, details.street, details.phone, details.postcode];
}

/** The test detail that a field asks for. Null for all others: a password, a card, a code, a note. */
export function detailFor(field: PageElement): Detail | null {
  const kind = kindOf(field);
  const isOfCard = /\b(cc|card|cardholder)\b/.test(identifierWords(`${captionOf(field)} ${field.attribute("name")}`));
  if (kind === "password" || kind === "card" || isOfCard || isAbout(field, WORDS.fieldCode)) return null;
  if (kind === "email" || kind === "phone") return kind;
  if (isAbout(field, WORDS.fieldCountry)) return "country";
  if (isAbout(field, WORDS.fieldPostcode)) return "postcode";
  if (isAbout(field, WORDS.fieldRegion)) return "region";
  if (kind === "place") return "city";
  if (kind === "street") return "street";
  if (kind !== "name") return null;
  const [isFirst, isLast] = [WORDS.fieldFirstName, WORDS.fieldLastName].map((words) => isAbout(field, words));
  return isFirst === isLast ? "full_name" : isFirst ? "first_name" : "last_name";
}

/** The euro is at home in many countries, so it does not say which of them a store delivers to. */
export function hasTestPlace(currency: string | null): boolean {
  return currency !== "EUR" && places.some((place) => place.currency === currency);
}
