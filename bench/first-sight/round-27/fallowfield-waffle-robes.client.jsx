import { $, answered, on, post } from "../kit/browser.js";
import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";

run({
  hideFromBots: false,
  guiOptions: { consentModal: { position: "bottom right" } },
  onFirstConsent: () => answered("cookies"),
  categories: { necessary: { readOnly: true }, analytics: {} },
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "Cookie consent",
          description: "We and our partners use cookies to personalize your visit.",
          acceptAllBtn: "Accept",
          acceptNecessaryBtn: "Decline",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("change", ".pills input", (radio) => {
  const button = $("[name=add]");
  button.disabled = radio.classList.contains("disabled");
  button.textContent = button.disabled ? "Sold out" : "Add to cart";
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post("/cart/add", form)).count;
  $("#cart-notification").hidden = false;
});
on("click", ".dismiss", () => {
  $("#cart-notification").hidden = true;
});
