import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { answered } from "../kit/browser.js";

run({
  hideFromBots: false,
  categories: { necessary: { readOnly: true }, analytics: {} },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "it",
    translations: {
      it: {
        consentModal: {
          title: "Usiamo i cookie",
          description: "Per statistiche e marketing.",
          acceptAllBtn: "Accetta tutti",
          acceptNecessaryBtn: "Rifiuta",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
