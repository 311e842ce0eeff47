import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { answered } from "../kit/browser.js";

run({
  hideFromBots: false,
  onFirstConsent: () => answered("cookies"),
  categories: { necessary: { readOnly: true }, analytics: {} },
  language: {
    default: "nl",
    translations: {
      nl: {
        consentModal: {
          title: "Wij gebruiken cookies",
          description: "Zo werkt de winkel beter.",
          acceptAllBtn: "Prima",
          acceptNecessaryBtn: "Liever niet",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
