import "slim-select/styles";
import SlimSelect from "slim-select";
import { $, answered } from "../kit/browser.js";

if ($("#olcu")) new SlimSelect({ select: "#olcu" });
window.cookieconsent.initialise({
  position: "bottom-right",
  palette: { popup: { background: "#333" }, button: { background: "#fff" } },
  content: {
    message: "Sitemizde çerezler kullanılmaktadır.",
    dismiss: "Anladım",
    link: "Çerez Politikası",
    href: "/info/about",
  },
  onStatusChange: () => answered("cookies"),
});
