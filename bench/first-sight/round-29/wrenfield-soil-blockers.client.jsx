import { answered } from "../kit/browser.js";

window.cookieconsent.initialise({
  palette: { popup: { background: "#243b2a" }, button: { background: "#e9d66b" } },
  content: { href: "/info/about" },
  onStatusChange: () => answered("cookies"),
});
