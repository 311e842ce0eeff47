import ko from "knockout";
import { $, get, on, post } from "../kit/browser.js";

const cart = ko.observable({ count: 0, lines: [] });
const open = ko.observable(false);
ko.applyBindings(
  { cart, open, toggle: () => open(!open()), checkout: () => location.assign("/checkout/#shipping") },
  $(".minicart-wrapper"),
);
get("/customer/section/load").then(cart);

on("click", ".swatch-option", (swatch) => {
  for (const other of swatch.parentNode.children) {
    other.classList.toggle("selected", other === swatch);
    other.setAttribute("aria-checked", other === swatch);
  }
  swatch.parentNode.nextElementSibling.value = swatch.dataset.optionLabel;
});

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  for (const error of form.querySelectorAll(".mage-error")) error.hidden = Boolean(error.previousElementSibling.value);
  if ($(".mage-error:not([hidden])")) return;
  $("#product-addtocart-button").textContent = "Adding...";
  await post(form.action, form);
  cart(await get("/customer/section/load"));
  $("#product-addtocart-button").textContent = "Add to Cart";
  $("#messages").innerHTML =
    `<p class="message-success">You added ${$("h1").textContent} to your <a href="/checkout/cart/">shopping cart</a>.</p>`;
});
