import { foldWords } from "@/lib/lexicon/phrases";
import { type ControlMeaning, isInSignIn, meaningOf, pressables, shownFields } from "../read/checkout-steps";
import { captionOf, isRequired } from "../read/fields";
import { linksOf } from "../read/leads";
import { productOn } from "../read/product-page";
import { excerpt, isDisabled, nameOf } from "../view/controls";
import type { PageElement } from "../view/element";
import { findOptionGroups } from "../widgets/option-groups";
import { selectValues } from "../widgets/select";
import { type Detail, detailFor } from "./test-details";
import type { Trip } from "./trip";

export interface SeenField {
  ref: number;
  label: string;
  isRequired: boolean;
  isFilled: boolean;
  /** The test detail that fits it; null for a field that may not be filled. */
  fits: string | null;
}

export interface SeenControl {
  ref: number;
  label: string;
  meaning: ControlMeaning;
  isChosen: boolean;
  isDisabled: boolean;
}

/** All that a driver learns of the page. It is plain data, and gives no hold on the browser. */
export interface Sight {
  url: string;
  isInCheckout: boolean;
  text: string;
  product: { name: string | null; price: string | null; options: { name: string; values: string[] }[] } | null;
  links: { text: string; url: string }[];
  fields: SeenField[];
  controls: SeenControl[];
}

const MOST_TEXT = 5000;
const MOST_LISTED = 50;

/** Our own place where the list has it, else what the store has chosen, else its first. */
function fittingChoice({ details }: Trip, select: PageElement, detail: Detail): string | null {
  const code = detail === "country" ? details.country_code : details.region_code;
  const values = selectValues(select);
  const ours = values.find(
    ({ label, element }) => foldWords(label) === foldWords(details[detail]) || element.state.value === code,
  );
  return (ours ?? values.find(({ chosen }) => chosen) ?? values[0])?.label ?? null;
}

function describeField(trip: Trip, field: PageElement): SeenField {
  const detail = isInSignIn(trip.view, field) ? null : detailFor(field);
  const isList = field.tag === "select";
  const fits = detail && (isList ? fittingChoice(trip, field, detail) : trip.details[detail]);
  const isFilled = isList
    ? selectValues(field).some(({ chosen, label }) => chosen && (!fits || label === fits))
    : Boolean(field.state.value);
  return { ref: field.index, label: excerpt(captionOf(field), 80), isRequired: isRequired(field), isFilled, fits };
}

function describeProduct({ view }: Trip): Sight["product"] {
  const shown = productOn(view);
  if (!shown) return null;
  const options = findOptionGroups(view, shown.item)
    .filter(({ isDoubtful }) => !isDoubtful)
    .map(({ name, values }) => ({
      name,
      values: values.flatMap(({ isAvailable, label }) => (isAvailable ? [label] : [])),
    }));
  return { name: shown.product.name, price: shown.product.price, options };
}

export function sightOf(trip: Trip): Sight {
  const { view, isInCheckout } = trip;
  const page = {
    url: view.url,
    isInCheckout,
    text: excerpt(view.text, MOST_TEXT),
    product: null,
    links: [],
    fields: [],
    controls: [],
  };
  if (!isInCheckout) {
    const links = linksOf(view).filter(({ url, element }) => trip.openable.has(url) && element.text !== "");
    const named = new Map(links.map(({ url, element }) => [url, { text: excerpt(element.text, 80), url }]));
    return { ...page, product: describeProduct(trip), links: [...named.values()].slice(0, MOST_LISTED) };
  }
  const controls = pressables(view).map((control) => ({
    ref: control.index,
    label: nameOf(control),
    meaning: meaningOf(view, control),
    isChosen: control.state.checked === true || control.attribute("aria-checked") === "true",
    isDisabled: isDisabled(control),
  }));
  return {
    ...page,
    fields: shownFields(view)
      .map((field) => describeField(trip, field))
      .slice(0, MOST_LISTED),
    controls: controls.filter(({ meaning }) => meaning !== "leaves").slice(0, MOST_LISTED),
  };
}
