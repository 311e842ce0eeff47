import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/card/card.js";
import "@shoelace-style/shoelace/dist/components/drawer/drawer.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import { $, get, on, post } from "../kit/browser.js";

function show(cart) {
  $("#contents").innerHTML = cart.count
    ? `${cart.lines.map((l) => `<p>${l.name} in ${l.variant} × ${l.quantity}</p>`).join("")}<p>Total $${cart.total}</p><sl-button id="pay" variant="primary">Checkout</sl-button>`
    : "Your cart is empty.";
  $("sl-drawer").show();
}
on("click", "#open-cart", () => get("/.netlify/functions/cart").then(show));
on("submit", "[data-item]", (form, event) => {
  event.preventDefault();
  post("/.netlify/functions/cart", { sku: form.dataset.item, wood: $("sl-select").value }).then(show);
});
on("click", "#pay", async () => {
  await get("/.netlify/functions/session");
  location.hash = "/checkout";
  $("sl-drawer").label = "Billing";
  $("#contents").innerHTML =
    `<sl-input name="name" label="Full name"></sl-input><sl-input name="email" type="email" label="Email"></sl-input><sl-input name="address" label="Street address"></sl-input><br><sl-button id="charge">Place order</sl-button>`;
});
on("click", "#charge", () => post("/.netlify/functions/charge"));
