import Choices from "choices.js";
import tingle from "tingle.js";
import { $, on, post } from "../kit/browser.js";
import "choices.js/public/assets/styles/choices.css";
import "tingle.js/dist/tingle.css";

if ($("#szkliwo")) new Choices("#szkliwo", { searchEnabled: false, itemSelectText: "" });
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const modal = new tingle.modal({ footer: true, closeLabel: "Zamknij" });
  try {
    $("#count").textContent = (await post(form.action, form)).count;
    modal.setContent("<h3>Produkt dodany do koszyka.</h3>");
    modal.addFooterBtn("Kontynuuj zakupy", "tingle-btn tingle-btn--default", () => modal.close());
    modal.addFooterBtn("Do kasy", "tingle-btn tingle-btn--primary", () => location.assign("/pl/basket"));
  } catch {
    modal.setContent("<p>Wybierz wariant produktu.</p>");
  }
  modal.open();
});
