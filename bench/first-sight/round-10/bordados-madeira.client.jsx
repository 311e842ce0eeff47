import Choices from "choices.js";
import "choices.js/public/assets/styles/choices.min.css";
import tingle from "tingle.js";
import "tingle.js/dist/tingle.min.css";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

if ($("#choice")) new Choices("#choice", { itemSelectText: "" });
onAdd(() => {
  const modal = new tingle.modal({ footer: true });
  modal.setContent("<h2>Artigo adicionado</h2>");
  modal.addFooterBtn("Continuar a comprar", "tingle-btn", () => modal.close());
  modal.addFooterBtn("Ver carrinho", "tingle-btn tingle-btn--primary", () => location.assign("/panier"));
  modal.open();
});
