import ko from "knockout";
import { $, get, on, post } from "../kit/browser.js";

const model = {
  cart: ko.observable({ count: 0, lines: [] }),
  open: ko.observable(false),
  toggle: () => model.open(!model.open()),
  checkout: () => location.assign("/checkout/"),
};
ko.applyBindings(model, $(".minicart-wrapper"));
get("/customer/section/load").then(model.cart);
on("click", ".swatch-option", (option) => {
  for (const other of option.parentNode.children) {
    other.classList.toggle("selected", other === option);
    other.ariaChecked = String(other === option);
  }
  option.closest(".swatch-attribute").querySelector("input").value = option.dataset.label;
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  for (const input of form.querySelectorAll(".swatch-attribute input"))
    input.nextElementSibling.hidden = Boolean(input.value);
  if ($(".mage-error:not([hidden])")) return;
  model.cart(await post(form.action, form));
  $(".message-success").hidden = false;
});
