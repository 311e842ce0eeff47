import { isZero } from "@/lib/extract/amount";
import type { TestOrder } from "@/lib/run/live-run";
import type { TestOrderRequest } from "@/lib/run/test-order-request";
import { look, settle, watch } from "../browser/eyes";
import { setValue } from "../browser/hands";
import { arrive } from "../moves/arrive";
import { clickAdd } from "../moves/click-add";
import { openCart } from "../moves/open-cart";
import { OptionPlan } from "../moves/option-plan";
import { prepareAdd } from "../moves/prepare-add";
import { press } from "../moves/press";
import { readPurchasePolicy } from "../moves/purchase-paths";
import { awaitReadiness } from "../moves/readiness";
import { PATIENCE } from "../shopper";
import { findTermsBox } from "../view/cart-choices";
import { isDisabled, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { productOn } from "../view/product-page";
import { pricesIn } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { enterCheckout } from "./cart-actions";
import { fillFields, pressControl } from "./checkout-actions";
import { asksForCard, findOrderConfirmation, meaningOf, shownFields } from "./checkout-rules";
import { CHECKOUT_WORDS } from "./checkout-words";
import { endingOf } from "./endings";
import { keepLastScene } from "./last-scene";
import { nextCheckoutMove } from "./scripted-driver";
import { sightOf } from "./sight";
import { openPage } from "./store-actions";
import { isAbout } from "./test-details";
import { Refused, type Trip } from "./trip";
import { labelledAmounts } from "./whole-cart";

type Outcome = Pick<TestOrder, "status" | "order_number" | "detail">;

const MAX_MOVES = 14;
const ORDER_NUMBER =
  /(?:#|№|\b(?:number|no|nr|id|n°|\p{L}*nummer|numéro|número|numero)\b\.?(?: is)?:?)\s*#?\s*((?=[\w-]*\d)[\w-]{1,40})/iu;

async function pressAndSettle(trip: Trip, control: PageElement, summary: string): Promise<void> {
  const { shopper } = trip;
  trip.since = await press(shopper, trip.view, control, { kind: "choose-option", summary });
  trip.view = await arrive(shopper, await settle(shopper.browser, PATIENCE.reaction(trip.since)));
}

/** Clicks once, and asks nothing of the cart's reader, to which a line priced at zero is no line. */
async function addHiddenProduct(trip: Trip, url: string): Promise<void> {
  const { shopper } = trip;
  await openPage(trip, url);
  const item = productOn(trip.view)?.item;
  if (!item) throw new Refused("We found no product on that page.");
  const view = await awaitReadiness(shopper, item, trip.since, true);
  const { closedUrl, isOpen } = await readPurchasePolicy(shopper, view, item);
  if (closedUrl) throw new Refused("robots.txt closes the cart or the checkout to us.");
  const prepared = await prepareAdd(shopper, { view, item, since: trip.since, isOpen }, new OptionPlan());
  const click = await clickAdd(shopper, prepared.view, prepared.controls[0], item);
  trip.items.push(item);
  trip.view = (await openCart(shopper, item, click.at, click.outlastsPage)).view;
}

/** False when the page has no place for a code. */
async function applyCode(trip: Trip, code: string): Promise<boolean> {
  const field = shownFields(trip.view).find((other) => isAbout(other, CHECKOUT_WORDS.fieldCode));
  const [apply] = visibleControls(trip.view)
    .filter((control) => says(control, CHECKOUT_WORDS.apply) && meaningOf(trip.view, control) === "code")
    .sort((a, b) => Math.abs(a.index - (field?.index ?? 0)) - Math.abs(b.index - (field?.index ?? 0)));
  if (!field || !apply) return false;
  await setValue(trip.shopper.browser, field, code);
  await pressAndSettle(trip, apply, "Applied the owner's code");
  return true;
}

async function goToLastStep(trip: Trip, code: string | undefined): Promise<void> {
  let unused = code && !(await applyCode(trip, code)) ? code : undefined;
  await enterCheckout(trip);
  if (trip.shopper.browser.isLocked) throw new Refused("The store hands its checkout to a payment processor.");
  const tried = new Set<string>();
  for (let moves = 0; moves < MAX_MOVES; moves += 1) {
    if (unused && (await applyCode(trip, unused))) unused = undefined;
    const move = nextCheckoutMove(sightOf(trip), tried);
    if (!move) break;
    await (move.tool === "fill" ? fillFields(trip, move.input.fields) : pressControl(trip, move.input.ref, true));
  }
  const terms = findTermsBox(trip.view);
  if (terms) await pressAndSettle(trip, terms, "Ticked the terms box for the owner's test order");
}

/** Throws unless every total on the page, and any amount on the button itself, is zero. */
function freeOrderButton({ view }: Trip): PageElement {
  const isTotal = (text: string): boolean => WORDS.total.within(text) && !CHECKOUT_WORDS.subtotal.within(text);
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
  const { browser } = shopper;
  browser.gate.forbid(() => null);
  const at = await press(shopper, before, button, { kind: "checkout", summary: "Placed the owner's test order" });
  const { found } = await watch(browser, PATIENCE.confirmation(at), (view) => findOrderConfirmation(before, view));
  const { text } = await settle(browser, PATIENCE.reaction(at));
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
    trip.view = await look(trip.shopper.browser);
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
