import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { $, answered } from "../kit/browser.js";

const ask = () =>
  run({
    hideFromBots: false,
    disablePageInteraction: true,
    guiOptions: { consentModal: { position: "middle center" } },
    categories: { necessary: { readOnly: true }, statistik: {} },
    onFirstConsent: () => answered("cookies"),
    language: {
      default: "da",
      translations: {
        da: {
          consentModal: {
            title: "Du bestemmer over dine data",
            description: "Vi bruger cookies til statistik.",
            acceptAllBtn: "Tillad alle",
            acceptNecessaryBtn: "Kun nødvendige",
          },
          preferencesModal: { sections: [] },
        },
      },
    },
  });
if (localStorage.alder) ask();
else $("#alder").showModal();
$("#alder").addEventListener("close", () => {
  localStorage.alder = "ja";
  answered("age");
  ask();
});
