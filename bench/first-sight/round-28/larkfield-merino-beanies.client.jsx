import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";

run({
  hideFromBots: false,
  onFirstConsent: () => answered("cookies"),
  guiOptions: { consentModal: { position: "bottom left" } },
  categories: { necessary: { readOnly: true }, analytics: {} },
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "Cookies at Larkfield",
          description: "They help us see which hats you like.",
          acceptAllBtn: "Accept all",
          acceptNecessaryBtn: "Reject all",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
on("change", "[name=Colour]", (radio) => {
  const button = $("[name=add]");
  button.disabled = radio.classList.contains("disabled");
  button.textContent = button.disabled ? "Sold out" : "Add to cart";
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post(form.action, form);
  $(".drawer__inner").innerHTML = cart.sections.drawer;
  $("#count").textContent = cart.item_count;
  $("cart-drawer").classList.add("active");
});
on("click", "#cart-icon-bubble, .drawer__close", (_, event) => {
  event.preventDefault();
  $("cart-drawer").classList.toggle("active");
});
