import { dollars } from "../catalogue";
import { facts, field, page } from "../layout";
import { type Reply, type Routes, seeOther, type Visit } from "../visit";
import { totals } from "./cart";

const DETAILS_FORM = `<p class="muted">Step 1 of 2. You are checking out as a guest, and nothing that you type is kept.</p>
<form method="post" action="/checkout">
<fieldset><legend>Contact</legend>${field("Email", "email", "email", "email")}</fieldset>
<fieldset><legend>Shipping address</legend>
<div class="pair">${field("First name", "first_name", "given-name")}${field("Last name", "last_name", "family-name")}</div>
${field("Address", "address", "address-line1")}
<div class="pair">${field("City", "city", "address-level2")}${field("ZIP code", "zip", "postal-code")}</div>
<label>Country<select name="country" autocomplete="country"><option value="US">United States</option></select></label>
</fieldset><button class="button wide">Continue to payment</button></form>`;

const PAYMENT_FORM = `<p class="muted">Step 2 of 2. This demo takes no payment.</p>
<form method="post" action="/checkout/payment"><fieldset><legend>Payment method</legend>
<label class="choice"><input type="radio" name="payment_method" value="card" required>Credit card</label>
<label class="choice"><input type="radio" name="payment_method" value="transfer">Bank transfer</label>
</fieldset><button class="button wide">Place order</button></form>`;

function signInPage(visit: Visit, message: string): Reply {
  const content = `<div class="card narrow"><h1>Sign in</h1><p class="muted">${message}</p>
<form method="post" action="/account/login">${field("Email", "email", "username", "email")}
${field("Password", "password", "current-password", "password")}<button class="button wide">Sign in</button></form></div>`;
  return page(visit, "Sign in", content);
}

function checkoutStep(form: string): (visit: Visit) => Reply {
  return (visit) => {
    if (visit.cart.length === 0) return seeOther("/cart");
    if (visit.edition === "broken") return signInPage(visit, "You need an account to check out.");
    const items = visit.cart.map(({ product, variant, quantity }): [string, string] => [
      `${product.name}${variant.label ? `, ${variant.label}` : ""} × ${quantity}`,
      dollars(variant.cents * quantity),
    ]);
    const summary = `<aside class="card"><h2>Your order</h2>${facts([...items, ...totals(visit.cart)])}</aside>`;
    return page(visit, "Checkout", `<h1>Checkout</h1><div class="split aside"><div>${form}</div>${summary}</div>`);
  };
}

function endOfDemo(visit: Visit): Reply {
  const content = `<h1>That is the end of the demo</h1><p>No order was placed and nothing was charged.</p>`;
  return { ...page({ ...visit, cart: [] }, "End of the demo", content), cart: [] };
}

export const checkoutRoutes: Routes = {
  "GET /checkout": checkoutStep(DETAILS_FORM),
  "POST /checkout": () => seeOther("/checkout/payment"),
  "GET /checkout/payment": checkoutStep(PAYMENT_FORM),
  "POST /checkout/payment": endOfDemo,
  "POST /account/login": (visit) => signInPage(visit, "This demo has no accounts, so nobody gets past this form."),
};
