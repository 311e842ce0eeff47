// Shoelace: every control, the drawer and the checkout's fields are custom elements.
import { APP, each, money, page, picture, redirect, see, status } from "../kit/index.ts";

const options = { finish: ["Brass", "Nickel"], cord: ["2m", "4m"] };
const aud = money("en-AU", "AUD");
export default {
  expected: "works",
  solution: [
    "sl-card sl-button",
    "sl-select",
    "sl-option",
    "sl-radio-button",
    "text=Add to cart",
    "sl-drawer sl-button",
    see("text=Suburb"),
  ],
  products: [
    { id: "orb-pendant", name: "Orb Pendant", price: 320, options },
    { id: "reed-sconce", name: "Reed Sconce", price: 210, options },
  ],
  routes(shop) {
    const contents = () =>
      shop.count
        ? `${each(shop.lines, (l) => `<p>${l.name} <sl-tag>${l.variant}</sl-tag> ×${l.quantity} ${aud(l.price)}</p>`)}<sl-button slot="footer" variant="primary" href="/purchase">Checkout</sl-button>`
        : "Your cart is empty.";
    const view = (title, main) =>
      page({
        title,
        head: APP,
        css: ":not(:defined){visibility:hidden}form{width:380px;display:grid;gap:16px}",
        body: `<header><a href="/">Lumen</a><sl-button id="open" pill>Cart</sl-button></header><main><h1>${title}</h1>${main}</main><sl-drawer label="Your cart">${contents()}</sl-drawer>`,
      });
    return {
      "GET /": () =>
        view(
          "Light, considered",
          each(
            shop.products,
            (p) =>
              `<sl-card>${picture(p)}<h3>${p.name}</h3>${aud(p.price)}<sl-button slot="footer" href="/lighting/${p.id}">More info</sl-button></sl-card>`,
          ),
        ),
      "GET /lighting/:id": ({ product: p }) =>
        view(
          p.name,
          `<sl-format-number type="currency" currency="AUD" value="${p.price}" lang="en-AU"></sl-format-number><form id="buy"><input type="hidden" name="id" value="${p.id}"><sl-select name="finish" label="Finish" required hoist>${each(options.finish, (v) => `<sl-option value="${v}">${v}</sl-option>`)}</sl-select><sl-radio-group name="cord" label="Cord length" required>${each(options.cord, (v) => `<sl-radio-button value="${v}">${v}</sl-radio-button>`)}</sl-radio-group><sl-button type="submit" variant="primary">Add to cart</sl-button></form>`,
        ),
      "POST /x/lines": ({ data }) =>
        shop.add(data.id, data) ? contents() : status(422, "Choose a finish and a cord length"),
      "GET /purchase": () =>
        shop.count
          ? shop.checkout(
              view(
                "Delivery details",
                `<form method="post">${each(["Name", "Email", "Street address", "Suburb", "Postcode"], (label, i) => `<sl-input name="f${i}" label="${label}" required></sl-input>`)}<sl-button type="submit">Pay ${aud(shop.total)}</sl-button></form>`,
              ),
            )
          : redirect("/"),
      "POST /purchase": () => shop.order(view("Thank you", "")),
    };
  },
};
