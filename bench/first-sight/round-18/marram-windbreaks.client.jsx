import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";

run({
  hideFromBots: false,
  onFirstConsent: () => answered("cookies"),
  guiOptions: { consentModal: { position: "bottom left" } },
  categories: { necessary: { enabled: true }, analytics: {} },
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "Cookie consent",
          description: "We use cookies to personalise your visit.",
          acceptAllBtn: "Accept",
          acceptNecessaryBtn: "Decline",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("change", "[name=Length]", (radio) => {
  const gone = radio.classList.contains("disabled");
  Object.assign($("[name=add]"), { disabled: gone, textContent: gone ? "Sold out" : "Add to cart" });
});
on("submit", "product-form form", async (form, event) => {
  event.preventDefault();
  $("#cart-notification-product").textContent = (await post("/cart/add", form)).product_title;
  $("#cart-notification").hidden = false;
});
