import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/alert/alert.js";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { answered } from "../kit/browser.js";

const consentModal = {
  title: "Un petit cookie avec votre jus ?",
  description: "Nous mesurons l’audience du site.",
  acceptAllBtn: "Tout accepter",
  acceptNecessaryBtn: "Tout refuser",
};
run({
  hideFromBots: false,
  categories: { audience: {} },
  language: { default: "fr", translations: { fr: { consentModal, preferencesModal: { sections: [] } } } },
  onFirstConsent: () => answered("cookies"),
});
