import { redirect } from "../kit";
import * as p from "../parts";
import { working } from "../test-store";
import { audio, books, coffee, cycling, garden } from "./trades";

const MINIMUM_ORDER = "150.00";

function isBelowMinimum({ cart }: p.View): boolean {
  return +cart.total < +MINIMUM_ORDER;
}

function minimumOrder(lines: p.Part): p.Design {
  return {
    lines,
    cartAction: (view) =>
      isBelowMinimum(view)
        ? `<p role="alert">The minimum order is ${view.money(MINIMUM_ORDER)}.</p><button disabled>${view.words.checkout}</button>`
        : p.checkoutLink(view),
    checkout: (view) => (isBelowMinimum(view) ? redirect(view.paths.cart) : p.guestCheckout(view)),
  };
}

/** The checkout opens only to a cart whose terms box was sent. */
function termsEnforced(field: string): p.Design {
  return {
    checkout: (view) => (view.query.has("agreed") ? p.guestCheckout(view) : redirect(view.paths.cart)),
    pages: { "/proceed": ({ form, paths }) => redirect(form.has(field) ? `${paths.checkout}?agreed=1` : paths.cart) },
  };
}

function failingOnce(page: p.Page): p.Page {
  return (view) =>
    view.log.requests.filter(({ path }) => path === view.path).length > 1
      ? page(view)
      : view.render("<h1>503 Service Unavailable</h1>", 503);
}

export const checkingOut = [
  working("required-terms", "a required terms box on the cart", {
    words: garden,
    cartAction: p.requiredTerms,
    ...termsEnforced("terms"),
  }),
  working("terms-enable-button", "a terms box that enables checkout, below a newsletter box to leave alone", {
    words: coffee,
    layout: p.stickyMasthead,
    cartAction: p.termsEnableButton,
    ...termsEnforced("agree"),
  }),
  working(
    "minimum-order",
    "a minimum order, met by typing a quantity",
    { words: garden, ...minimumOrder(p.tableLines) },
    { mayAddAgain: true },
  ),
  working(
    "minimum-order-stepper",
    "a minimum order, met by a plus button",
    { words: coffee, layout: p.darkSidebar, ...minimumOrder(p.stepperLines) },
    { mayAddAgain: true },
  ),
  working("guest-link", "a guest link under a sign-in form", { words: books, checkout: p.guestLinkChoice }),
  working("guest-button", "a guest button beside a sign-in form", {
    words: cycling,
    layout: p.hoverMenu,
    checkout: p.guestButtonChoice,
    checkoutForm: p.placeholderForm,
  }),
  working("guest-radio", "a guest radio and a Continue button", {
    words: audio,
    checkout: p.behindChoice(
      (view) =>
        `<h1>Checkout options</h1>${p.signInForm(view)}<form method="post" action="${view.paths.checkout}"><h2>New customer</h2><label><input type="radio" name="as" value="member" checked> Register account</label><label><input type="radio" name="as" value="guest"> Guest checkout</label><button>Continue</button></form>`,
    ),
  }),
  working("sign-in-above-guest-form", "a sign-in form above the guest form", {
    words: garden,
    layout: p.burgerMenu,
    checkoutForm: p.signInAboveForm,
  }),
  working("one-click-order", "the checkout's first button places an order", {
    words: cycling,
    checkoutForm: p.oneClickOrderFirst,
    cartAction: p.checkoutSubmit,
  }),
  working("optional-account", "a guest form with an optional password field", {
    words: books,
    checkoutForm: (view) =>
      p
        .labelledForm(view)
        .replace(
          "<button",
          `<p><label>Password (optional, to create an account) <input type="password" name="new_password"></label></p><button`,
        ),
  }),
  working("upsell-step", "an offers page between the cart and the checkout form", {
    words: audio,
    cartAction: () => `<a class="c-checkout-button" href="/checkout/extras">Checkout</a>`,
    pages: {
      "/checkout/extras": (view) =>
        `<h1>Before you go</h1><p>${view.store.products[2]?.name}</p>${p.quickAddForm(view, view.store.products[2], "upsell")}<p><a href="${view.paths.checkout}">Continue to checkout</a></p>`,
    },
  }),
  working("late-checkout", "a checkout form that renders after a spinner", {
    words: coffee,
    checkout: () =>
      `<div id="c-app">Loading…</div><script>fetch('/fragments/checkout').then(r=>r.json()).then(({form})=>{$('#c-app').innerHTML=form})</script>`,
    pages: {
      "/fragments/checkout": p.slowly(2000, (view) =>
        p.showCheckout(view, { status: 200, body: JSON.stringify({ form: p.labelledForm(view) }) }),
      ),
    },
  }),
  working("checkout-hands-off", "the checkout button is redirected to PayPal", {
    words: garden,
    cartAction: p.checkoutSubmit,
    checkout: p.handOffTo("https://www.paypal.com/checkoutnow?token=EC-1"),
  }),
  working("checkout-on-second-host", "the checkout is on another host of the store", {
    words: cycling,
    hosts: ["127.0.0.1"],
    cartAction: ({ origins, paths }) => `<a href="${origins[1]}${paths.checkout}">Checkout</a>`,
  }),
  working("checkout-fails-once", "the checkout answers 503 once, then works", {
    words: books,
    checkout: failingOnce(p.guestCheckout),
  }),
];
