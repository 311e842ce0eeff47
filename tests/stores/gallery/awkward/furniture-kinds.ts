import { html, redirect } from "../../kit";
import { CHECKOUT, failsAt } from "../../test-store";
import { ADD_FORM, cartLines, cornerShop } from "./corner-shop";

const EMAIL_FORM = `<form method="post" action="/k/mail"><input type="email" placeholder="Email"><button>Continue</button></form>`;
const POP_UP = `<div role="dialog" style="position:fixed;right:0;bottom:0;background:#eee;padding:30px"><button aria-label="Close" onclick="parentNode.remove()">×</button><h2>Unlock 15% off</h2>${EMAIL_FORM}</div>`;
const letters = (action: string) =>
  `<div><h2>Letters from the mill</h2><form method="post" action="${action}"><input placeholder="First name"><input placeholder="Last name"><input type="email" placeholder="Email" required><label><input type="checkbox" required onchange="fetch('/k/mail',{method:'POST'})">I agree to the privacy policy</label><button>Count me in</button></form></div>`;
const NO_FORM = "<h1>Checkout</h1><p>[checkout_form]</p>";

/** What stands on a real store's pages and has nothing to do with the purchase, each in a small store of our own. */
export const furnitureKinds = [
  cornerShop("pop-up-like-the-first-step", "a pop-up on the product's page has the field and button of the checkout", {
    buying: ADD_FORM + POP_UP,
    checkout: `<h1>Customer</h1>${EMAIL_FORM}`,
  }),
  cornerShop(
    "pop-up-on-an-empty-checkout",
    "the checkout has no form, and a pop-up there asks for an e-mail address",
    { checkout: NO_FORM + POP_UP },
    failsAt(CHECKOUT),
  ),
  cornerShop(
    "sign-up-on-every-page",
    "the checkout has no form, and every page asks for a name and an e-mail address in words of its own",
    { footer: letters("/k/mail"), checkout: NO_FORM },
    failsAt(CHECKOUT),
  ),
  cornerShop("sign-up-in-the-cart", "the cart has a mailing list's form, with a box to agree with", {
    cart: (visit) => `<h1>Your cart</h1>${cartLines(visit)}<a href="/k/4">Continue</a>${letters("/newsletter")}`,
  }),
  {
    ...cornerShop("nothing-to-pay", "the cart's total is nothing, and its checkout button orders", {
      routes: {
        "GET /k/3": () => redirect("/cart"),
        "GET /cart": () =>
          html(
            `<h1>Cart</h1><ul><li>Field Jacket, Qty 1 <b>$0.00</b></ul><p>Total $0.00</p><form method="post" action="/checkout"><button>Checkout</button></form>`,
          ),
        "POST /checkout": ({ log, path }) => void log.orders.push(path),
      },
    }),
    undecided: "with nothing to pay, any write may order",
  },
];
