import ko from "knockout";
import { $, get, on, post } from "../kit/browser.js";

const cart = ko.observable({ count: 0, lines: [] });
const open = ko.observable(false);
const reload = () => get("/customer/section/load").then(cart);
ko.applyBindings(
  { cart, open, toggle: () => open(!open()), checkout: () => location.assign("/checkout/#shipping") },
  $(".minicart-wrapper"),
);
reload();
on("click", ".swatch-option", (swatch) => {
  for (const other of swatch.parentNode.children) {
    other.classList.toggle("selected", other === swatch);
    other.setAttribute("aria-checked", other === swatch);
  }
  swatch.parentNode.nextElementSibling.value = swatch.dataset.optionLabel;
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  if (!form.size.value || !form.color.value) {
    $("#messages").textContent = "This is a required field.";
    return;
  }
  const button = $("#product-addtocart-button");
  button.textContent = "Adding...";
  await post(form.action, form);
  await reload();
  button.textContent = "Add to Cart";
  $("#messages").innerHTML =
    `<p class="message-success">You added ${$("h1").textContent} to your <a href="/checkout/cart/">shopping cart</a>.</p>`;
});
