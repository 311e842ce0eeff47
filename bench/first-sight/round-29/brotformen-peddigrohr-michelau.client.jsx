import * as klaro from "klaro";
import { $, answered, on } from "../kit/browser.js";

const config = {
  lang: "de",
  acceptAll: true,
  translations: { de: { purposes: { analytics: "Statistik" } } },
  services: [{ name: "matomo", title: "Matomo", purposes: ["analytics"] }],
};
klaro.setup(config);
klaro.getManager(config).watch({ update: (_manager, event) => event === "saveConsents" && answered("cookies") });
window
  .jQuery("#pa_teig")
  .select2({ minimumResultsForSearch: -1 })
  .on("change", (event) => $(".single_add_to_cart_button").classList.toggle("disabled", !event.target.value));
on("click", ".single_add_to_cart_button.disabled", (_button, event) => {
  event.preventDefault();
  alert("Bitte wähle die Produktoptionen, bevor du den Artikel in den Warenkorb legst.");
});
