import * as Consent from "vanilla-cookieconsent";
import "vanilla-cookieconsent/dist/cookieconsent.css";
import { $, answered, on, post } from "../kit/browser.js";

Consent.run({
  hideFromBots: false,
  categories: { necessary: { readOnly: true }, analytics: {} },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "A word on cookies",
          description: "They help us see which pages are read.",
          acceptAllBtn: "Accept all",
          acceptNecessaryBtn: "Reject all",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});

on("change", ".pills input", (radio) => {
  const button = $("[name=add]");
  button.disabled = radio.labels[0].classList.contains("unavailable");
  button.textContent = button.disabled ? "Sold out" : "Add to cart";
});

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const { count, section } = await post("/cart/add", form);
  $("#count").textContent = count;
  $("#drawer-items").innerHTML = section;
  $("cart-drawer").classList.add("active");
});

on("click", ".drawer__close", () => $("cart-drawer").classList.remove("active"));
