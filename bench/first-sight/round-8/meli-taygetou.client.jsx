import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { answered } from "../kit/browser.js";

run({
  hideFromBots: false,
  guiOptions: { consentModal: { layout: "bar" } },
  categories: { necessary: { readOnly: true }, ads: {} },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "el",
    translations: {
      el: {
        consentModal: {
          description: "Χρησιμοποιούμε cookies.",
          acceptAllBtn: "Αποδοχή όλων",
          acceptNecessaryBtn: "Απόρριψη",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
