import { answered } from "../kit/browser.js";

window.cookieconsent.initialise({
  type: "opt-in",
  position: "bottom-right",
  showLink: false,
  palette: { popup: { background: "#333" }, button: { background: "#eee" } },
  content: { message: "Wir verwenden Cookies.", allow: "Einverstanden", deny: "Ablehnen" },
  onStatusChange: () => answered("cookies"),
});
