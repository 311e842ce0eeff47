import { run } from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";

const consentModal = {
  description: "We use cookies to improve your visit.",
  acceptAllBtn: "Got it",
  acceptNecessaryBtn: "No thanks",
};
run({
  hideFromBots: false,
  guiOptions: { consentModal: { layout: "bar inline", position: "bottom" } },
  categories: { necessary: {} },
  language: { default: "en", translations: { en: { consentModal, preferencesModal: { sections: [] } } } },
  onFirstConsent: () => answered("cookies"),
});
on("click", "#atc", async ({ dataset }) => {
  $("#count").textContent = (await post("/cart/add", { id: dataset.id })).count;
  $("#done").innerHTML = `Added! <a href="/cart">View cart</a>`;
});
