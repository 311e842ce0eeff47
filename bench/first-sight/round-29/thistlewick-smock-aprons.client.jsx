import * as Consent from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";
import "vanilla-cookieconsent/dist/cookieconsent.css";

Consent.run({
  categories: { necessary: { readOnly: true }, analytics: {} },
  guiOptions: { consentModal: { position: "bottom left" } },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "A word on cookies",
          description: "They help us see which aprons get looked at.",
          acceptAllBtn: "Accept all",
          acceptNecessaryBtn: "Reject all",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("change", "variant-selects", () => {
  const button = $("[name=add]");
  button.disabled = Boolean($(".unavailable:checked"));
  button.textContent = button.disabled ? "Sold out" : "Add to cart";
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post("/cart/add", form);
  $("#count").textContent = cart.item_count;
  $("[data-lines]").innerHTML = cart.section;
  $("#cart-notification").hidden = false;
});
on("click", "[data-close]", () => {
  $("#cart-notification").hidden = true;
});
