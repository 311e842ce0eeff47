import { $, get, on, post } from "../kit/browser.js";

const { ko } = window;
const cart = {
  count: ko.observable(0),
  lines: ko.observableArray(),
  open: ko.observable(false),
  toggle: () => cart.open(!cart.open()),
  checkout: () => location.assign("/checkout/"),
};
const reload = async () => {
  const { count, lines } = await get("/customer/section/load?sections=cart");
  cart.count(count);
  cart.lines(lines);
};
ko.applyBindings(cart, $("#minicart"));
reload();
on("click", ".swatch-option:not(.disabled)", (swatch) => {
  for (const other of swatch.parentNode.children) {
    other.classList.toggle("selected", other === swatch);
    other.ariaChecked = String(other === swatch);
  }
  swatch.parentNode.nextElementSibling.value = swatch.ariaLabel;
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  if (!form.maat.value || !form.kleur.value) {
    $("#message").textContent = "Dit is een verplicht veld.";
    return;
  }
  await post("/cart/add", form);
  await reload();
  $("#message").className = "message-success";
  $("#message").textContent = "U heeft het product aan uw winkelwagen toegevoegd.";
});
