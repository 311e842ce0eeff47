import ko from "knockout";
import { $, get, on, post } from "../kit/browser.js";

const cart = ko.observable({ count: 0, lines: [] });
const open = ko.observable(false);
ko.applyBindings(
  { cart, open, toggle: () => open(!open()), checkout: () => location.assign("/checkout#shipping") },
  $("#mini"),
);
get("/customer/section/load").then(cart);
on("click", ".swatch-option", (swatch) => {
  for (const other of swatch.parentNode.children) {
    other.classList.toggle("selected", other === swatch);
    other.setAttribute("aria-checked", other === swatch);
  }
  swatch.closest(".swatch-attribute").querySelector("input").value = swatch.dataset.value;
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  try {
    cart(await post(form.action, form));
    $("#message").textContent = `You added ${$("h1").textContent} to your shopping cart.`;
  } catch {
    $("#message").textContent = "This is a required field.";
  }
});
