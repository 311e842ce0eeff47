import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { answered } from "../kit/browser.js";

run({
  hideFromBots: false,
  guiOptions: { consentModal: { layout: "bar inline", position: "bottom" } },
  onFirstConsent: () => answered("cookies"),
  categories: { necessary: { readOnly: true } },
  language: {
    default: "da",
    translations: {
      da: {
        consentModal: {
          title: "En småkage til kaffen?",
          description: "Vi bruger cookies til statistik.",
          acceptAllBtn: "Ja tak",
          acceptNecessaryBtn: "Kun nødvendige",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
