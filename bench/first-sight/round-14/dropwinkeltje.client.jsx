import { h, render } from "preact";
import { $, get, post } from "../kit/browser.js";

const API = "/wp-json/wc/store/v1";
const euro = new Intl.NumberFormat("nl-NL", { style: "currency", currency: "EUR" }).format;
const rows = (cart) =>
  cart.lines.map((l) => h("p", { class: "wc-block-cart-items__row" }, `${l.quantity} × ${l.name} ${euro(l.price)}`));

function drawAdd(root, count) {
  const onClick = async () => {
    const cart = await post(`${API}/cart/add-item`, { id: root.dataset.product, quantity: 1 });
    $("#count").textContent = cart.count;
    drawAdd(root, cart.count);
  };
  render(
    [
      h(
        "button",
        { type: "button", class: "single_add_to_cart_button wp-element-button", onClick },
        count ? `${count} in winkelwagen` : "Toevoegen aan winkelwagen",
      ),
      count && h("a", { class: "added_to_cart", href: "/winkelwagen/" }, " Bekijk winkelwagen"),
    ],
    root,
  );
}

if ($("#wc-add")) drawAdd($("#wc-add"));
if ($("#wc-cart"))
  get(`${API}/cart`).then((cart) =>
    render(
      cart.count
        ? [
            rows(cart),
            h("p", null, `Geschat totaal ${euro(cart.total)}`),
            h("a", { class: "wc-block-cart__submit-button", href: "/afrekenen/" }, "Doorgaan naar afrekenen"),
          ]
        : h("h2", null, "Je winkelwagen is momenteel leeg!"),
      $("#wc-cart"),
    ),
  );
if ($("#wc-checkout"))
  get(`${API}/checkout`).then((cart) => {
    const fields = Object.entries({
      email: "E-mailadres",
      "shipping-last_name": "Achternaam",
      "shipping-address_1": "Adres",
      "shipping-postcode": "Postcode",
      "shipping-city": "Plaats",
    });
    const onClick = () => post(`${API}/checkout`).then(() => render(h("p", null, "Bedankt."), $("#wc-checkout")));
    render(
      h(
        "form",
        { class: "wc-block-checkout__form" },
        h("p", null, "Je rekent momenteel af als gast."),
        fields.map(([id, label]) => h("p", null, h("label", { for: id }, label), h("input", { id, required: true }))),
        rows(cart),
        h("button", { type: "button", onClick }, "Plaats bestelling"),
      ),
      $("#wc-checkout"),
    );
  });
