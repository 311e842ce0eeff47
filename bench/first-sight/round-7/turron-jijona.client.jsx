import "tingle.js/dist/tingle.css";
import tingle from "tingle.js";
import { answered, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

window.cookieconsent.initialise({
  type: "opt-in",
  palette: { popup: { background: "#222" }, button: { background: "#fc0" } },
  content: {
    message: "Usamos cookies propias y de terceros.",
    allow: "Aceptar",
    deny: "Rechazar",
    link: "Más información",
    href: "/info/about",
  },
  onStatusChange: () => answered("cookies"),
});
onAdd(() => {
  const modal = new tingle.modal({ footer: true });
  modal.setContent("<h2>¡Ya es casi tuyo!</h2>");
  modal.addFooterBtn("Seguir comprando", "tingle-btn tingle-btn--default", () => modal.close());
  modal.addFooterBtn("Ir a la cesta", "tingle-btn tingle-btn--primary", () => location.assign("/cesta"));
  modal.open();
});
