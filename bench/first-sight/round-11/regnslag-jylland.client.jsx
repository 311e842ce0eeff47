import { answered } from "../kit/browser.js";

window.cookieconsent.initialise({
  palette: { popup: { background: "#123" }, button: { background: "#fd0" } },
  content: { message: "Vi bruger cookies.", dismiss: "Forstået", link: "Læs mere", href: "/info/about" },
  onStatusChange: () => answered("cookies"),
});
