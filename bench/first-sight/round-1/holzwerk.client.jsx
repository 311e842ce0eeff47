import "bootstrap/dist/css/bootstrap.min.css";
import "vanilla-cookieconsent/dist/cookieconsent.css";
import { Offcanvas } from "bootstrap";
import { run } from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";

const consentModal = {
  title: "Wir verwenden Cookies",
  description: "Diese Website verwendet Cookies, um eine bestmögliche Erfahrung bieten zu können.",
  acceptAllBtn: "Alle akzeptieren",
  acceptNecessaryBtn: "Nur notwendige",
};
run({
  disablePageInteraction: true,
  hideFromBots: false,
  guiOptions: { consentModal: { position: "middle center" } },
  categories: { necessary: { readOnly: true }, analytics: {} },
  language: { default: "de", translations: { de: { consentModal, preferencesModal: { sections: [] } } } },
  onFirstConsent: () => answered("cookies"),
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $(".offcanvas-body").innerHTML = await post(form.action, form);
  Offcanvas.getOrCreateInstance($(".offcanvas")).show();
});
