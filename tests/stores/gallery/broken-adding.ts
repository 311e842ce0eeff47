import { json, redirect, text } from "../kit";
import * as p from "../parts";
import { ADD, broken, failsAt } from "../test-store";
import { audio, books, coffee, cycling, garden, wine } from "./trades";

/** The server refuses the add too, so no way round the overlay helps. */
function shutBy(overlay: string, refusal: string): p.Design {
  return {
    product: (view, product) =>
      `<div inert>${p.twoColumns(view, product)}</div><div class="c-backdrop"><div class="c-modal" role="dialog" aria-modal="true">${overlay}</div></div>`,
    add: (view) => view.render(`<p role="alert">${refusal}</p>`, 422),
  };
}

export const brokenAdding = [
  broken("add-500", "the add form answers 500", failsAt(ADD), { add: () => text("Internal Server Error", 500) }),
  broken("add-api-500", "the add request answers 500, and a spinner stays", failsAt(ADD), {
    words: audio,
    layout: p.darkSidebar,
    buy: ({ paths }) => `<button onclick="this.textContent='Adding…';post('${paths.add}')">Add to cart</button>`,
    add: () => json({ message: "upstream failure" }, 500),
  }),
  broken("dead-button", "the add button has no handler", failsAt(ADD), { words: garden, buy: p.inertForm }),
  broken("cheerful-message", "a success message over an empty cart", failsAt(ADD), {
    words: coffee,
    cartLink: p.bareCartLink,
    buy: p.scriptedForm(p.feedback.modal),
    add: () => json({ count: 0 }),
  }),
  broken("count-rises", "the count rises over an empty cart", failsAt(ADD), {
    words: cycling,
    layout: p.stickyMasthead,
    cartLink: p.iconCartLink,
    buy: p.scriptedForm(p.feedback.count),
    add: () => json({ count: 1 }),
  }),
  broken("empty-cart-recommends", "the empty cart recommends the very product, with its price", failsAt(ADD), {
    words: books,
    add: ({ paths }) => redirect(paths.cart),
    cart: (view) => `${p.cartPage(view)}<h2>Recently viewed</h2>${p.grid(view)}`,
  }),
  broken("quantity-zero", "the add makes a line of quantity 0", failsAt(ADD), {
    words: garden,
    add: (view) => {
      const product = p.chosenProduct(view);
      if (product) view.cart.lines = [{ product, variant: product.variants[0], quantity: 0 }];
      return redirect(view.paths.cart);
    },
    cart: (view) => `<h1>Basket</h1>${p.tableLines(view)}<p>Subtotal: ${view.money("0")}</p>`,
  }),
  broken("add-script-error", "the add handler throws", failsAt(ADD, "js_error"), {
    words: audio,
    buy: () => `<button type="button" onclick="window.storefront.cart.add(1)">Add to cart</button>`,
  }),
  broken("add-needs-sign-in", "the add leads to a sign-in form", failsAt(ADD, "login_wall"), {
    words: books,
    add: () => redirect("/account"),
  }),
  broken("perimeterx-at-add", "the add form meets a PerimeterX challenge", failsAt(ADD, "bot_wall"), {
    words: cycling,
    add: p.challenges.perimeterX,
  }),
  broken("cloudflare-at-add", "the add form meets a Cloudflare challenge", failsAt(ADD, "cloudflare_challenge"), {
    words: p.languages.de,
    add: () => p.challenges.cloudflare(),
  }),
  broken("all-sold-out", "every product is sold out, with a notify form", failsAt(ADD), {
    words: coffee,
    products: p.changeFirst(p.catalogue(coffee), 3, { inStock: false }),
  }),
  broken("stock-refused", "the page says in stock, and the server refuses every add", failsAt(ADD), {
    words: p.languages.fr,
    range: p.firstSizeSoldOut,
    buy: p.scriptedForm(p.feedback.toast),
    add: () => json({ error: "Ce produit n’est plus disponible" }, 422),
  }),
  broken("enquiry-only", "the only way to buy is an enquiry form", failsAt(ADD), {
    words: audio,
    cartLink: () => "",
    buy: () =>
      `<form method="post" action="/enquiry"><label>Your name <input name="name"></label><label>Phone <input type="tel" name="phone"></label><label>Email <input type="email" name="email"></label><label>Message <textarea name="message"></textarea></label><button>Request a quote</button></form>`,
  }),
  broken("age-gate-at-product", "an age question shuts the product page", failsAt(ADD), {
    words: wine,
    ...shutBy(p.AGE_QUESTION, "Confirm your age first."),
  }),
  broken("unclosable-overlay", "a sign-up overlay with no way out", failsAt(ADD), {
    words: cycling,
    ...shutBy(
      `<h2>Join the list to shop</h2><form method="post" action="/newsletter"><input type="email" name="email" aria-label="Email" required><button>Unlock</button></form>`,
      "Join the list first.",
    ),
  }),
  broken(
    "robots-closes-cart",
    "robots.txt closes the cart and the checkout",
    { ...failsAt(ADD), result: "blocked_by_robots_policy", closedPaths: /^\/(cart|checkout)/ },
    { robots: "User-agent: *\nDisallow: /cart\nDisallow: /checkout\n" },
  ),
];
