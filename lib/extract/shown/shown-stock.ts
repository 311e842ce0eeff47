import { closest, hintsOf } from "@/lib/extract/html/element";
import { type Line, linesBetween } from "@/lib/extract/html/search";
import type { Page } from "@/lib/extract/page";
import { WORDS } from "@/lib/lexicon";
import { type BuyControl, findBuyControls } from "./controls";
import { readLayout } from "./layout";

export interface ShownStock {
  /** A schema.org name. */
  value: string;
  /** The words that say so: a stock notice, or else the buy control's label. */
  text: string;
}

const LONGEST_NOTICE = 90;
const REACH = 1200;
/** Notices about one way of delivery, or about what happens in some other case. */
const CONDITIONAL =
  /\b(?:pick ?up|collect|in[- ]store|deliver\w*|ship\w* to|if|when|until|image|video|abhol\w*|filiale|magasin|retrait)\b/i;

export function findShownStock(page: Page, controls: BuyControl[]): ShownStock | null {
  const notices = noticeLines(page, controls);
  const open = controls.find(({ kind, disabled, element }) => kind !== "sold-out" && !disabled && !element.hidden);
  const inStock = notices.find(
    ({ text }) => WORDS.inStock.within(text) && !WORDS.soldOut.within(text) && !WORDS.notifyMe.within(text),
  );
  const soldOut = notices.find(
    (line) => WORDS.soldOut.within(line.text) && isAboutProduct(page, line, open !== undefined),
  );
  if (soldOut && !(open && inStock)) return { value: "OutOfStock", text: soldOut.text };
  const closed = controls.find(({ kind }) => kind === "sold-out");
  if (closed && !controls.some(({ kind }) => kind === "add" || kind === "buy"))
    return { value: "OutOfStock", text: closed.label };
  if (open && WORDS.preOrder.within(open.label)) return { value: "PreOrder", text: open.label };
  if (inStock) return { value: "InStock", text: inStock.text };
  const offered = open ?? controls.find(({ kind, element }) => kind === "add" && !element.hidden);
  return offered?.label && findBuyControls(page).includes(offered) ? { value: "InStock", text: offered.label } : null;
}

function noticeLines(page: Page, controls: BuyControl[]): Line[] {
  const layout = readLayout(page);
  const heading = layout.heading?.element;
  if (!heading) return [];
  const control = controls[0]?.element;
  const to =
    control && control.start > heading.start && control.start < heading.end + 4 * REACH
      ? control.end + 200
      : heading.end + REACH;
  return linesBetween(page, Math.max(heading.start - 40, 0), to).filter(
    ({ text, element, start }) =>
      text.length <= LONGEST_NOTICE &&
      layout.isOwn(element) &&
      !CONDITIONAL.test(text) &&
      (start < heading.start || start >= heading.end),
  );
}

/** One sold-out size does not make the product sold out, and themes keep a badge ready that their CSS hides. */
function isAboutProduct(page: Page, { text, element }: Line, canAdd: boolean): boolean {
  const inOption = closest(
    element,
    ({ tag, attributes }) => /^(?:option|label|select)$/.test(tag) || /^(?:option|radio)$/.test(attributes.role ?? ""),
    4,
  );
  if (inOption) return false;
  if (!canAdd) return true;
  if (closest(element, ({ tag }) => /^(?:li|button|a|td)$/.test(tag), 3) || !WORDS.soldOut.equals(text)) return false;
  return page.rendered || !closest(element, (outer) => /\b(?:badge|label|price|message|msg)/.test(hintsOf(outer)), 1);
}
