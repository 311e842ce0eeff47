import ko from "knockout";
import { $, get, on, post } from "../kit/browser.js";

const mini = {
  cart: ko.observable({ lines: [], count: 0 }),
  open: ko.observable(false),
  toggle: () => mini.open(!mini.open()),
  checkout: () => location.assign("/checkout/#shipping"),
};
const reload = () => get("/customer/section/load?sections=cart").then(mini.cart);
ko.applyBindings(mini, $(".minicart-wrapper"));
reload();
on("click", ".swatch-option", (swatch) => {
  for (const other of swatch.parentNode.children) {
    other.classList.toggle("selected", other === swatch);
    other.setAttribute("aria-checked", other === swatch);
  }
  swatch.closest(".swatch-attribute").querySelector("input").value = swatch.dataset.optionLabel;
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const fields = [...form.querySelectorAll(".swatch-attribute input")];
  for (const field of fields) field.nextElementSibling.hidden = Boolean(field.value);
  if (fields.some((field) => !field.value)) return;
  $("#product-addtocart-button").textContent = "Adding...";
  await post(form.action, form);
  await reload();
  $("#product-addtocart-button").textContent = "Add to Cart";
  $("#messages").innerHTML =
    `<p class="message-success">You added ${$("h1").textContent} to your <a href="/checkout/cart/">shopping cart</a>.</p>`;
});
