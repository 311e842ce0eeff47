// Django and htmx with Pico: the add swaps in a native dialog.
import { catalog, each, inputs, page, picture, redirect, script, see, status, stylesheet } from "../kit/index.ts";

const base = (shop, content) =>
  page({
    title: "Kingfisher Tarps",
    head: stylesheet("@picocss/pico/css/pico.min.css") + script("htmx.org/dist/htmx.min.js"),
    body: `<div class="container" hx-boost="true"><nav><ul><li><a href="/"><b>Kingfisher</b></a></li></ul><ul><li><a href="/basket/">Basket <span id="n">${shop.count}</span></a></li></ul></nav><main>${content}</main><div id="modal"></div></div>`,
  });
const items = (shop) =>
  `<ul>${each(shop.lines, (l) => `<li>${l.name}, ${l.variant} × ${l.quantity}</li>`)}</ul><p>Total £${shop.total}</p>`;

export default {
  expected: "works",
  solution: ["article a", "label:has-text('Olive')", "[hx-put] button", "dialog [role=button]", see("[name=line1]")],
  products: catalog(
    { "solo-tarp_12": ["Solo Tarp 2.5 m", 64], "hex-tarp_15": ["Hex Tarp 3.5 m", 89] },
    { options: { colour: ["Olive", "Coyote"] } },
  ),
  routes: (shop) => ({
    "GET /": () =>
      base(
        shop,
        `<h1>Sewn in Cumbria</h1><div class="grid">${each(shop.products, (p) => `<article>${picture(p)}<footer><a href="/catalogue/${p.id}/">${p.name}</a> £${p.price}</footer></article>`)}</div>`,
      ),
    "GET /catalogue/:id/": ({ product: p }) =>
      base(
        shop,
        `<div class="grid">${picture(p, 420)}<form hx-put="/basket/lines/${p.id}/" hx-target="#modal"><hgroup><h1>${p.name}</h1><p>£${p.price}.00</p></hgroup><fieldset><legend>Colour</legend>${each(p.options.colour, (c) => `<label><input type="radio" name="colour" value="${c}" required>${c}</label>`)}</fieldset><button>Add to basket</button></form></div>`,
      ),
    "PUT /basket/lines/:id/": ({ data }) =>
      shop.add(data.id, data)
        ? `<span id="n" hx-swap-oob="true">${shop.count}</span><dialog open><article><h3>In your basket</h3>${items(shop)}<footer><button class="secondary" onclick="this.closest('dialog').close()">Keep looking</button><a role="button" href="/checkout/shipping-address/">Checkout now</a></footer></article></dialog>`
        : status(422, "Pick a colour"),
    "GET /basket/": () =>
      base(
        shop,
        `<h1>Basket</h1>${shop.count ? `${items(shop)}<a role="button" href="/checkout/shipping-address/">Checkout now</a>` : "Your basket is empty."}`,
      ),
    "GET /checkout/shipping-address/": () =>
      shop.count
        ? shop.checkout(
            base(
              shop,
              `<h1>Shipping address</h1><form method="post" action="/checkout/preview/">${inputs("wrapped", { full_name: "Name", line1: "First line of address", postcode: "Postcode" })}<button>Place order</button></form>`,
            ),
          )
        : redirect("/basket/"),
    "POST /checkout/preview/": () => shop.order(base(shop, "<h1>Order confirmed</h1>")),
  }),
};
