import "@hotwired/turbo";
import "cookieconsent/build/cookieconsent.min.css";
import "cookieconsent";
import { answered } from "../kit/browser.js";

document.addEventListener("turbo:load", () =>
  window.cookieconsent.initialise({
    position: "bottom-right",
    palette: { popup: { background: "#243" }, button: { background: "#eda" } },
    content: { href: "/info/about" },
    onStatusChange: () => answered("cookies"),
  }),
);
