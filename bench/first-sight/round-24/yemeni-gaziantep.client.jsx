import SlimSelect from "slim-select";
import { $, answered } from "../kit/browser.js";

if ($("#numara")) new SlimSelect({ select: "#numara", settings: { showSearch: false } });
window.cookieconsent.initialise({
  palette: { popup: { background: "#222" }, button: { background: "#eb4" } },
  showLink: false,
  content: { message: "Sitemizde çerezler kullanılmaktadır.", dismiss: "Tamam" },
  onStatusChange: () => answered("cookies"),
});
