import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";

run({
  hideFromBots: false,
  categories: { necessary: { readOnly: true }, analytics: {} },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "A word on cookies",
          description: "We count visits to learn which cloth you like.",
          acceptAllBtn: "Accept all",
          acceptNecessaryBtn: "Reject all",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("change", "[name=Size]", (radio) => {
  const button = $("#buy button");
  button.disabled = radio.value === "XS";
  button.textContent = button.disabled ? "Sold out" : "Add to cart";
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post("/cart/add", form)).count;
  $("#notification").hidden = false;
});
on("click", ".dismiss", () => {
  $("#notification").hidden = true;
});
