// Django with htmx and Pico: the basket is swapped into a native dialog.
import { catalog, each, inputs, page, picture, redirect, script, see, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "label:has-text('Medium')",
    "text=Add to basket",
    "dialog a[role=button]",
    "text=Continue as a guest",
    see("[name=line1]"),
  ],
  products: catalog(
    { gloves_14: ["3 mm Swim Gloves", 29], socks_15: ["3 mm Swim Socks", 27] },
    { options: { child: ["Small", "Medium", "Large"] } },
  ),
  routes: (shop) => {
    const base = (block) =>
      page({
        title: "Gannet Cold Water",
        head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
        body: `<nav class="container"><ul><li><a href="/">Gannet</a></li></ul><ul><li><a href="/basket/">Basket</a></li></ul></nav><main class="container">${block}</main><div id="overlay"></div>`,
      });
    const basket = () =>
      shop.count
        ? `${each(shop.lines, (l) => `<p>${l.name} (${l.variant}) × ${l.quantity}</p>`)}<p>Total £${shop.total}.00</p><a role="button" href="/checkout/">Go to checkout</a>`
        : "<p>Your basket is empty.</p>";
    return {
      "GET /": () =>
        base(
          `<h1>Stay in longer</h1><div class="grid">${each(shop.products, (p) => `<article class="product_pod">${picture(p)}<h3><a href="/catalogue/${p.id}/">${p.name}</a></h3>£${p.price}.00</article>`)}</div>`,
        ),
      "GET /catalogue/:id/": ({ product: p }) =>
        base(
          `<h1>${p.name}</h1>${picture(p)}<p>£${p.price}.00</p><form hx-post="/basket/add/${p.id}/" hx-target="#overlay"><input type="hidden" name="csrfmiddlewaretoken" value="p0Qz"><fieldset><legend>Size</legend>${each(p.options.child, (v) => `<label><input type="radio" name="child" value="${v}" required>${v}</label>`)}</fieldset><button>Add to basket</button></form>`,
        ),
      "POST /basket/add/:id/": ({ data }) =>
        shop.add(data.id, data)
          ? `<dialog open><article><h2>In your basket</h2>${basket()} <button class="secondary" hx-on:click="this.closest('dialog').remove()">Keep browsing</button></article></dialog>`
          : "<p>Pick a size.</p>",
      "GET /basket/": () => base(`<h1>Basket</h1>${basket()}`),
      "GET /checkout/": () =>
        base(
          `<h1>Who are you?</h1><p><a href="/accounts/login/">I have an account</a></p><button hx-get="/checkout/shipping-address/" hx-select="main" hx-target="main" hx-swap="outerHTML" hx-push-url="true">Continue as a guest</button>`,
        ),
      "GET /accounts/login/": () =>
        base(
          `<h1>Log in</h1><form method="post"><input name="login" placeholder="Username"><input type="password" name="password" placeholder="Password"><button>Log in</button></form>`,
        ),
      "POST /accounts/login/": () => shop.sent("sign-in", redirect("/accounts/login/")),
      "GET /checkout/shipping-address/": () =>
        shop.count
          ? shop.checkout(
              base(
                `<h1>Shipping address</h1><form onsubmit="return false">${inputs("wrapped", { last_name: "Last name", line1: "First line of address", postcode: "Postcode" })}<button>Continue</button></form>`,
              ),
            )
          : redirect("/basket/"),
    };
  },
};
