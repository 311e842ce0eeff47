import { isZero } from "@/lib/extract/amount";
import { WORDS } from "@/lib/lexicon";
import type { TestOrder } from "@/lib/run/live-run";
import type { TestOrderRequest } from "@/lib/run/test-order-request";
import type { Plan } from "../action";
import { openCart } from "../propose/open-cart";
import { OptionPlan } from "../propose/option-plan";
import { prepareAdd } from "../propose/prepare-add";
import { look, only, press, REACTION } from "../propose/press";
import { pressAdd } from "../propose/press-add";
import { awaitReadiness } from "../propose/readiness";
import { readPurchasePolicy } from "../purchase-policy";
import { findTermsBox } from "../read/cart-choices";
import { asksForCard, meaningOf, shownFields } from "../read/checkout-steps";
import { isAbout } from "../read/fields";
import { findOrderConfirmation } from "../read/news";
import { productOn } from "../read/product-page";
import type { WantedItem } from "../read/wanted-item";
import { pricesIn } from "../read/wanted-item";
import { labelledAmounts } from "../read/whole-cart";
import { isDisabled, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import { enterCheckout } from "./cart-actions";
import { fillFields, pressControl } from "./checkout-actions";
import { nextCheckoutMove } from "./checkout-move";
import { endingOf } from "./endings";
import { keepLastScene } from "./last-scene";
import { sightOf } from "./sight";
import { openPage } from "./store-actions";
import { Refused, type Trip } from "./trip";

type Outcome = Pick<TestOrder, "status" | "order_number" | "detail">;

const MAX_MOVES = 14;
const ORDER_NUMBER =
  /(?:#|№|\b(?:number|no|nr|id|n°|\p{L}*nummer|numéro|número|numero)\b\.?(?: is)?:?)\s*#?\s*((?=[\w-]*\d)[\w-]{1,40})/iu;

async function pressAndSettle(trip: Trip, control: PageElement, summary: string): Promise<void> {
  await trip.pursue("details", press(trip.shopper, control, { purpose: "choose-option", summary, waits: REACTION }));
}

/** Clicks once, and asks nothing of the cart's reader, to which a line priced at zero is no line. */
function* addOnce({ shopper }: Trip, item: WantedItem): Plan {
  yield* awaitReadiness(shopper, item, true);
  const [control] = (yield* prepareAdd(shopper, item, new OptionPlan(), () => true)).controls;
  if (!control) throw new Refused("We found no control that adds the product.");
  const { attempt } = yield* pressAdd(shopper, item, control.element, {});
  yield* openCart(shopper, item, attempt.has_acted);
}

async function addHiddenProduct(trip: Trip, url: string): Promise<void> {
  const { shopper } = trip;
  await openPage(trip, url);
  const item = productOn(trip.view)?.item;
  if (!item) throw new Refused("We found no product on that page.");
  if ((await readPurchasePolicy(shopper, item)).closedUrl)
    throw new Refused("robots.txt closes the cart or the checkout to us.");
  shopper.item = item;
  trip.items.push(item);
  await trip.pursue("add", addOnce(trip, item));
}

/** False when the page has no place for a code. */
async function applyCode(trip: Trip, code: string): Promise<boolean> {
  const field = shownFields(trip.view).find((other) => isAbout(other, WORDS.fieldCode));
  const [apply] = visibleControls(trip.view)
    .filter((control) => says(control, WORDS.apply) && meaningOf(trip.view, control) === "code")
    .sort((a, b) => Math.abs(a.index - (field?.index ?? 0)) - Math.abs(b.index - (field?.index ?? 0)));
  if (!field || !apply) return false;
  const { shopper } = trip;
  const { phase } = shopper;
  shopper.phase = "test-order";
  await trip.pursue("details", only({ kind: "set", control: field, value: code, purpose: "look", summary: "" }));
  await pressAndSettle(trip, apply, "Applied the owner's code");
  shopper.phase = phase;
  return true;
}

async function goToLastStep(trip: Trip, code: string | undefined): Promise<void> {
  let unused = code && !(await applyCode(trip, code)) ? code : undefined;
  await enterCheckout(trip);
  trip.shopper.phase = "test-order";
  const tried = new Set<string>();
  for (let moves = 0; moves < MAX_MOVES; moves += 1) {
    if (unused && (await applyCode(trip, unused))) unused = undefined;
    const move = nextCheckoutMove(sightOf(trip), tried);
    if (!move) break;
    await (move.tool === "fill" ? fillFields(trip, move.input.fields) : pressControl(trip, move.input.ref, true));
  }
  const terms = findTermsBox(trip.view, null);
  if (terms) await pressAndSettle(trip, terms, "Ticked the terms box for the owner's test order");
}

/** Throws unless every total on the page, and any amount on the button itself, is zero. */
function freeOrderButton({ view }: Trip): PageElement {
  const isTotal = (text: string): boolean => WORDS.total.within(text) && !WORDS.subtotal.within(text);
  const totals = labelledAmounts(view, isTotal).flatMap(pricesIn);
  const buttons = visibleControls(view).filter(
    (control) => meaningOf(view, control) === "orders" && !isDisabled(control),
  );
  const button =
    buttons.find((control) => says(control, WORDS.placeOrder)) ?? (buttons.length === 1 ? buttons[0] : undefined);
  const due = [...totals, ...(button ? pricesIn(button) : [])].find((amount) => !isZero(amount));
  if (due) throw new Refused(`The total was ${due}, and a test order is placed only at zero.`);
  if (totals.length === 0) throw new Refused("We could not read a total, and a test order is placed only at zero.");
  if (asksForCard(view)) throw new Refused("The checkout asks for a card, and we hold none.");
  if (!button) throw new Refused("We could not tell which control places the order.");
  return button;
}

async function pressOnce(trip: Trip, button: PageElement): Promise<Outcome> {
  const { shopper, view: before } = trip;
  const waits = [
    { patience: "confirmation", until: (view: View) => findOrderConfirmation(before, view) } as const,
    ...REACTION,
  ];
  shopper.isLicensed = true;
  const pressing = press(shopper, button, { purpose: "checkout", summary: "Placed the owner's test order", waits });
  await shopper.keeper.except(
    () => true,
    () => trip.pursue("details", pressing),
  );
  const { text } = trip.view;
  const found = findOrderConfirmation(before, trip.view);
  if (!found) return UNCONFIRMED;
  const order_number =
    ORDER_NUMBER.exec(text.slice(Math.max(0, text.indexOf(found))))?.[1] ?? ORDER_NUMBER.exec(text)?.[1] ?? null;
  return { status: "placed", order_number, detail: `The store answered “${found}”.` };
}

export const UNCONFIRMED: Outcome = {
  status: "unconfirmed",
  order_number: null,
  detail:
    "We may have pressed the order button, and saw no confirmation. Look among your orders: we will not press it again.",
};

/** The only code that presses an order button. `record` must have lasted before it does. */
export async function placeTestOrder(
  trip: Trip,
  { productUrl, code }: TestOrderRequest,
  record: () => Promise<void>,
): Promise<TestOrder> {
  let outcome: Outcome | null = null;
  try {
    await addHiddenProduct(trip, productUrl);
    await goToLastStep(trip, code);
    freeOrderButton(trip);
    await record();
    await trip.pursue("details", only(look([{ patience: "reaction", until: () => true }])));
    const button = freeOrderButton(trip);
    outcome = UNCONFIRMED;
    outcome = await pressOnce(trip, button);
  } catch (error) {
    const detail = error instanceof Refused ? error.message : endingOf(trip, error).detail;
    outcome ??= { status: "not_placed", order_number: null, detail };
  }
  const { screenshot } = await keepLastScene(trip, code ? [code] : []);
  return { ...outcome, product_url: productUrl, screenshot };
}
