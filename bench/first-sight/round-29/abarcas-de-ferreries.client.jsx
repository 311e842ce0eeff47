import tingle from "tingle.js";
import { $ } from "../kit/browser.js";
import "tingle.js/dist/tingle.css";
import TomSelect from "tom-select";
import "tom-select/dist/css/tom-select.css";

if ($("#talla")) new TomSelect("#talla", { controlInput: null });
if (location.pathname !== "/" && !sessionStorage.boletin) {
  const modal = new tingle.modal({
    footer: true,
    closeLabel: "Cerrar",
    onClose: () => sessionStorage.setItem("boletin", "visto"),
  });
  modal.setContent(
    `<h2>10 % en tu primer par</h2><form method="post" action="/newsletter"><input type="email" name="email" placeholder="Tu correo" required> <button>Quiero mi descuento</button></form>`,
  );
  modal.addFooterBtn("No, gracias", "tingle-btn tingle-btn--default", () => modal.close());
  setTimeout(() => modal.open(), 900);
}
