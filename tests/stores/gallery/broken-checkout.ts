import { redirect } from "../kit";
import * as p from "../parts";
import { broken, CHECKOUT, failsAt } from "../test-store";
import { audio, books, coffee, cycling, garden } from "./trades";

export const brokenCheckout = [
  broken("sign-in-wall", "the checkout is a sign-in form", failsAt(CHECKOUT, "login_wall"), { checkout: p.signInForm }),
  broken(
    "sign-in-or-register",
    "the checkout offers a sign-in or a new account, and no guest",
    failsAt(CHECKOUT, "login_wall"),
    {
      words: p.languages.es,
      layout: p.hoverMenu,
      checkout: () => redirect("/acceso?volver=checkout"),
      pages: {
        "/acceso": (view) =>
          `<h1>Necesitas una cuenta para comprar</h1>${p.signInForm(view)}<form method="post" action="/login"><h2>Crear una cuenta</h2><label>Nombre <input name="firstname" required></label><label>Correo electrónico <input type="email" name="email" required></label><label>Contraseña <input type="password" name="password" autocomplete="new-password" required></label><button>Crear cuenta</button></form>`,
      },
    },
  ),
  broken("sign-in-dialog", "the checkout button opens a sign-in dialog", failsAt(CHECKOUT, "login_wall"), {
    words: cycling,
    cartAction: (view) =>
      `<button onclick="$('dialog').showModal()">Checkout</button><dialog>${p.signInForm(view)}</dialog>`,
    checkout: p.signInForm,
  }),
  broken("checkout-404", "the checkout answers 404", failsAt(CHECKOUT), { words: garden, checkout: p.missingPage }),
  broken("checkout-500", "the checkout answers 500", failsAt(CHECKOUT), {
    words: books,
    layout: p.tableLayout,
    checkout: (view) => view.render("<h1>Fatal error</h1>", 500),
  }),
  broken("checkout-loop", "the checkout redirects in a circle", failsAt(CHECKOUT), {
    words: audio,
    checkout: () => redirect("/pay/start", 302),
    pages: { "/pay/start": () => redirect("/pay", 302) },
  }),
  broken("checkout-bounces", "the checkout sends the shopper back to the cart", failsAt(CHECKOUT), {
    words: coffee,
    checkout: ({ paths }) => redirect(paths.cart),
  }),
  broken(
    "checkout-without-form",
    "/checkout holds only a notice, above the footer's newsletter form",
    failsAt(CHECKOUT),
    {
      checkout: () => "<h1>Checkout</h1><p>Online ordering is paused. Please call the shop.</p>",
    },
  ),
  broken("checkout-coupon-only", "/checkout holds a coupon field and nothing more", failsAt(CHECKOUT), {
    layout: p.stickyMasthead,
    checkout: () =>
      `<h1>Checkout</h1><form><label>Discount code <input name="coupon"></label><button>Apply</button></form><p>No payment methods are available.</p>`,
  }),
  broken("cart-lost", "the cart is emptied on the way to the checkout", failsAt(CHECKOUT), {
    words: cycling,
    checkout: ({ cart }) => {
      cart.clear();
      return "<h1>Checkout</h1><p>Your session has expired and your cart is empty.</p>";
    },
  }),
  broken("dead-checkout-button", "the checkout button does nothing", failsAt(CHECKOUT), {
    words: garden,
    cartAction: ({ words }) => `<button type="button">${words.checkout}</button>`,
    checkout: p.missingPage,
  }),
  broken("checkout-script-error", "the checkout handler throws", failsAt(CHECKOUT, "js_error"), {
    words: audio,
    cartAction: ({ words }) => `<button type="button" onclick="payments.begin()">${words.checkout}</button>`,
    checkout: p.missingPage,
  }),
  broken("no-checkout-control", "a cart with no way forward", failsAt(CHECKOUT), {
    words: books,
    cartAction: ({ paths }) => `<a href="${paths.listing}">Continue shopping</a>`,
    checkout: p.missingPage,
  }),
  broken(
    "cloudflare-at-checkout",
    "a Cloudflare challenge on the checkout",
    failsAt(CHECKOUT, "cloudflare_challenge"),
    {
      words: coffee,
      checkout: () => p.challenges.cloudflare(),
    },
  ),
  broken("aws-waf-at-checkout", "an AWS WAF challenge, served with 202", failsAt(CHECKOUT, "bot_wall"), {
    words: p.languages.ja,
    checkout: p.challenges.awsWaf,
  }),
  broken("akamai-at-checkout", "an Akamai challenge, served with 200", failsAt(CHECKOUT, "bot_wall"), {
    words: cycling,
    cartAction: p.checkoutSubmit,
    checkout: p.challenges.akamai,
  }),
];
