import ko from "knockout";
import { $, get, on, post } from "../kit/browser.js";

const cart = {
  count: ko.observable(""),
  lines: ko.observableArray(),
  open: ko.observable(false),
  toggle: () => cart.open(!cart.open()),
  checkout: () => location.assign("/checkout/"),
};
async function refresh() {
  const section = await get("/customer/section/load?sections=cart");
  cart.count(section.count || "");
  cart.lines(section.lines);
}
ko.applyBindings(cart, $(".minicart-wrapper"));
refresh();
on("click", ".swatch-option", (swatch) => {
  for (const other of swatch.parentElement.children) {
    other.classList.toggle("selected", other === swatch);
    other.setAttribute("aria-checked", other === swatch);
  }
  swatch.closest(".swatch-attribute").querySelector("input").value = swatch.dataset.optionLabel;
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  for (const error of form.querySelectorAll(".mage-error")) error.hidden = Boolean(error.previousElementSibling.value);
  if ($(".mage-error:not([hidden])")) return;
  const button = $("#product-addtocart-button");
  button.textContent = "Adding...";
  await post(form.action, form);
  await refresh();
  button.textContent = "Add to Cart";
  $("main").insertAdjacentHTML(
    "afterbegin",
    `<div class="message-success" role="alert">You added ${$("h1").textContent} to your <a href="/checkout/cart/">shopping cart</a>.</div>`,
  );
});
