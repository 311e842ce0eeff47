import * as consent from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";
import "vanilla-cookieconsent/dist/cookieconsent.css";

consent.run({
  hideFromBots: false,
  onFirstConsent: () => answered("cookies"),
  guiOptions: { consentModal: { position: "bottom left" } },
  categories: { necessary: { readOnly: true }, analytics: {} },
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "A word on cookies",
          description: "We count visits to learn which patterns to weave again.",
          acceptAllBtn: "Accept all",
          acceptNecessaryBtn: "Reject all",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("submit", "product-form form", async (form, event) => {
  event.preventDefault();
  try {
    const cart = await post("/cart/add.js", form);
    $("#CartDrawer-Form").innerHTML = cart.sections.drawer;
    $("#count").textContent = cart.item_count;
    $("cart-drawer").classList.add("active");
  } catch {
    $("product-form [role=alert]").textContent = "That size is unavailable.";
  }
});
on("click", ".drawer__close", () => $("cart-drawer").classList.remove("active"));
