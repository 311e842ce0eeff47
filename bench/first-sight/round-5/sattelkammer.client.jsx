import TomSelect from "tom-select";
import { run } from "vanilla-cookieconsent";
import "vanilla-cookieconsent/dist/cookieconsent.css";
import { $, answered } from "../kit/browser.js";

if ($("#size")) new TomSelect("#size");
run({
  hideFromBots: false,
  onFirstConsent: () => answered("cookies"),
  categories: { necessary: { readOnly: true }, analytics: {} },
  language: {
    default: "de",
    translations: {
      de: {
        consentModal: {
          title: "Wir verwenden Cookies",
          description: "Zur Reichweitenmessung.",
          acceptAllBtn: "Alle akzeptieren",
          acceptNecessaryBtn: "Nur notwendige",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
