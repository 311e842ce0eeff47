import ko from "knockout";
import { $, on, post } from "../kit/browser.js";

const root = $(".minicart-wrapper");
const model = {
  count: ko.observable(Number(root.dataset.count)),
  open: ko.observable(false),
  toggle: () => model.open(!model.open()),
  checkout: () => location.assign("/checkout/#shipping"),
};
ko.applyBindings(model, root);
on("click", ".swatch-option", (swatch) => {
  for (const other of swatch.parentNode.children) {
    other.classList.toggle("selected", other === swatch);
    other.setAttribute("aria-checked", other === swatch);
  }
  swatch.parentNode.nextElementSibling.value = swatch.ariaLabel;
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  for (const input of form.querySelectorAll(".swatch-attribute input"))
    input.nextElementSibling.hidden = Boolean(input.value);
  if ($(".mage-error:not([hidden])")) return;
  const button = $(".tocart");
  button.textContent = "Adding...";
  button.disabled = true;
  model.count((await post(form.action, form)).count);
  button.textContent = "Add to Cart";
  button.disabled = false;
  $("#messages").innerHTML =
    '<p class="message-success">You added this item to your <a href="/checkout/cart/">shopping cart</a>.</p>';
});
