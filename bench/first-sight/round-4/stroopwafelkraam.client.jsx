import { run } from "vanilla-cookieconsent";
import { answered } from "../kit/browser.js";

run({
  disablePageInteraction: true,
  hideFromBots: false,
  onFirstConsent: () => answered("cookies"),
  categories: { necessary: { enabled: true } },
  language: {
    default: "nl",
    translations: {
      nl: {
        consentModal: {
          title: "Koekje erbij?",
          description: "Wij gebruiken cookies voor statistieken.",
          acceptAllBtn: "Lekker!",
          acceptNecessaryBtn: "Liever niet",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
