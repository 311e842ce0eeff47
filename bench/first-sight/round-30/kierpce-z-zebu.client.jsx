import tingle from "tingle.js";
import TomSelect from "tom-select";
import { $, on, post } from "../kit/browser.js";

if ($("#rozmiar")) new TomSelect("#rozmiar", { controlInput: null });
const modal = new tingle.modal({ footer: true, closeLabel: "Zamknij" });
modal.addFooterBtn("Kontynuuj zakupy", "tingle-btn tingle-btn--default", () => modal.close());
modal.addFooterBtn("Przejdź do koszyka", "tingle-btn tingle-btn--primary", () => location.assign("/pl/basket"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  if (!form.rozmiar.value) {
    alert("Wybierz rozmiar.");
    return;
  }
  $("#count").textContent = (await post(form.action, form)).count;
  modal.setContent("<h3>Produkt dodany do koszyka</h3>");
  modal.open();
});
