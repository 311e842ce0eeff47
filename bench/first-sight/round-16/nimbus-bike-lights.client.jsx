import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/badge/badge.js";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/card/card.js";
import "@shoelace-style/shoelace/dist/components/drawer/drawer.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/radio-button/radio-button.js";
import "@shoelace-style/shoelace/dist/components/radio-group/radio-group.js";
import { $, get, on, post } from "../kit/browser.js";

const CART = "/.netlify/functions/cart";
function show(cart) {
  $("sl-badge").textContent = cart.count;
  $("#lines").innerHTML =
    cart.lines.map((l) => `<p>${l.name} (${l.variant}) × ${l.quantity}</p>`).join("") || "Your cart is empty.";
  $("sl-drawer").show();
}
on("click", "#open-cart", () => get(CART).then(show));
on("submit", "#light", (form, event) => {
  event.preventDefault();
  post(CART, { id: form.dataset.id, position: $("sl-radio-group").value }, "PUT").then(show);
});
