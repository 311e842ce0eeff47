import tingle from "tingle.js";
import "tingle.js/dist/tingle.css";
import { on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const modal = new tingle.modal({ footer: true, closeLabel: "Zavřít" });
  modal.setContent(`<h2>Přidáno do košíku</h2>${await post(form.action, form)}`);
  modal.addFooterBtn("Zpět do obchodu", "tingle-btn", () => modal.close());
  modal.addFooterBtn("Přejít do košíku", "tingle-btn tingle-btn--primary", () => location.assign("/kosik/"));
  modal.open();
});
