import "tingle.js/dist/tingle.css";
import tingle from "tingle.js";
import { on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const modal = new tingle.modal({ footer: true, closeLabel: "Închide" });
  modal.setContent(`<h2>Produsul a fost adăugat în coș</h2>${await post(form.action, form)}`);
  modal.addFooterBtn("Continuă cumpărăturile", "tingle-btn tingle-btn--default", () => location.reload());
  modal.addFooterBtn("Vezi detalii coș", "tingle-btn tingle-btn--primary", () => location.assign("/cos"));
  modal.open();
});
