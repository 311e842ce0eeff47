import UIkit from "uikit";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd((cart) =>
  UIkit.modal.dialog(
    `<div class="uk-modal-body"><h4>1 x ${cart.lines.at(-1).name} aggiunto al tuo carrello.</h4><a class="uk-modal-close">Continua gli acquisti</a> · <a class="showcart" href="/carrello.html">Mostra carrello</a></div>`,
  ),
);
