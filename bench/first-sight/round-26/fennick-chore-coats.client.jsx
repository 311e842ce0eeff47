import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";

run({
  hideFromBots: false,
  categories: { necessary: { readOnly: true }, analytics: {} },
  onFirstConsent: () => answered("cookies"),
  guiOptions: { consentModal: { position: "bottom left" } },
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "Cookies at Fennick",
          description: "They keep your bag and count our visitors.",
          acceptAllBtn: "Accept all",
          acceptNecessaryBtn: "Reject all",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("change", "[name=Size]", (radio) => {
  const button = $("button[name=add]");
  button.disabled = radio.value === "XS";
  button.textContent = button.disabled ? "Sold out" : "Add to cart";
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post("/cart/add", form)).count;
  $("#notice").classList.add("active");
});
on("click", "#dismiss", () => $("#notice").classList.remove("active"));
