import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { answered } from "../kit/browser.js";

run({
  hideFromBots: false,
  categories: { necessary: { readOnly: true }, analytics: {} },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "fi",
    translations: {
      fi: {
        consentModal: {
          title: "Käytämme evästeitä",
          description: "Evästeet auttavat kehittämään kauppaa.",
          acceptAllBtn: "Hyväksy kaikki",
          acceptNecessaryBtn: "Vain välttämättömät",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
