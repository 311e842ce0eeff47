import * as Consent from "vanilla-cookieconsent";
import "vanilla-cookieconsent/dist/cookieconsent.css";
import { $, answered, on, post } from "../kit/browser.js";

Consent.run({
  hideFromBots: false,
  categories: { necessary: { enabled: true, readOnly: true }, analytics: {} },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "Cookies, not the steamy kind",
          description: "We count visits to improve the shop.",
          acceptAllBtn: "Accept all",
          acceptNecessaryBtn: "Reject all",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("change", "[name=Color]", (radio) => {
  const button = $("[name=add]");
  button.disabled = radio.dataset.available !== "true";
  button.textContent = button.disabled ? "Sold out" : "Add to cart";
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post("/cart/add", form);
  $("#count").textContent = cart.item_count;
  $("#CartDrawer").innerHTML = cart.sections.drawer;
  $("cart-drawer").classList.add("active");
});
on("click", ".drawer__close", () => $("cart-drawer").classList.remove("active"));
