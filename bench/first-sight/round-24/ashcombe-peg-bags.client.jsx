import { Offcanvas } from "bootstrap";
import * as Consent from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";
import "vanilla-cookieconsent/dist/cookieconsent.css";

Consent.run({
  hideFromBots: false,
  categories: { necessary: { readOnly: true }, analytics: {} },
  guiOptions: { consentModal: { position: "bottom left" } },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "A word about cookies",
          description: "They help us see which pages are useful.",
          acceptAllBtn: "Allow all",
          acceptNecessaryBtn: "Essential only",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post(form.action, form);
  $(".offcanvas-body").innerHTML = cart.html;
  $("#count").textContent = cart.count;
  Offcanvas.getOrCreateInstance($("#bag")).show();
});
