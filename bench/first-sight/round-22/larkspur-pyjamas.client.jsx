import "vanilla-cookieconsent/dist/cookieconsent.css";
import { run } from "vanilla-cookieconsent";
import { $, answered, on, post } from "../kit/browser.js";

on("submit", "product-form form", async (form, event) => {
  event.preventDefault();
  try {
    const { sections, item_count } = await post("/cart/add", form);
    $(".drawer__inner").innerHTML = sections["cart-drawer"];
    $("#cart-icon-bubble span").textContent = item_count;
    $("cart-drawer").classList.add("active");
  } catch {
    Object.assign($("product-form [role=alert]"), { hidden: false, textContent: "This size is sold out." });
  }
});
on("click", "#cart-icon-bubble", (_, event) => {
  event.preventDefault();
  $("cart-drawer").classList.add("active");
});
on("click", ".drawer__close", () => $("cart-drawer").classList.remove("active"));
run({
  hideFromBots: false,
  onFirstConsent: () => answered("cookies"),
  guiOptions: { consentModal: { position: "bottom left" } },
  categories: { necessary: { readOnly: true }, marketing: {} },
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "We value your privacy",
          description: "We use cookies to personalize your visit.",
          acceptAllBtn: "Accept",
          acceptNecessaryBtn: "Decline",
        },
        preferencesModal: { sections: [] },
      },
    },
  },
});
