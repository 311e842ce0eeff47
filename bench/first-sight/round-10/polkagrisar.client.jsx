import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { answered } from "../kit/browser.js";

run({
  hideFromBots: false,
  disablePageInteraction: true,
  guiOptions: { consentModal: { position: "middle center" } },
  categories: { necessary: { readOnly: true }, marketing: {} },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "sv",
    translations: {
      sv: {
        consentModal: {
          title: "Vi använder kakor",
          description: "För att göra butiken bättre.",
          acceptAllBtn: "Godkänn alla",
          acceptNecessaryBtn: "Endast nödvändiga",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
