import { Offcanvas } from "bootstrap";
import { run } from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";
import "vanilla-cookieconsent/dist/cookieconsent.css";

run({
  hideFromBots: false,
  categories: { necessary: { readOnly: true }, statistik: {} },
  onFirstConsent: () => answered("cookies"),
  guiOptions: { consentModal: { layout: "bar", position: "bottom" } },
  language: {
    default: "de",
    translations: {
      de: {
        consentModal: {
          description: "Diese Website verwendet Cookies, um eine bestmögliche Erfahrung bieten zu können.",
          acceptAllBtn: "Alle Cookies akzeptieren",
          acceptNecessaryBtn: "Nur technisch notwendige",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $(".offcanvas-body").innerHTML = await post(form.action, form);
  $("#count").textContent = Number($("#count").textContent) + 1;
  Offcanvas.getOrCreateInstance("#cart").show();
});
