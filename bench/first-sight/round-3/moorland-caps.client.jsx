import { $, answered, on, post } from "../kit/browser.js";
import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";

run({
  hideFromBots: false,
  guiOptions: { consentModal: { layout: "bar", position: "bottom" } },
  categories: { necessary: { readOnly: true }, analytics: {} },
  onFirstConsent: () => answered("cookies"),
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "Your privacy",
          description: "We and our partners use cookies to personalise your visit.",
          acceptAllBtn: "Accept",
          acceptNecessaryBtn: "Decline",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("change", "[name=Size]", (radio) => {
  const gone = radio.matches(".disabled");
  Object.assign($("[name=add]"), { disabled: gone, textContent: gone ? "Sold out" : "Add to bag" });
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post("/cart/add", form);
  $("#count").textContent = cart.count;
  $("#added").textContent = `${cart.lines[0].name}, Size: ${cart.lines[0].variant}`;
  $("#notice").hidden = false;
});
