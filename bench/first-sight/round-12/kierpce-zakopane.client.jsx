import "nice-select2/dist/css/nice-select2.css";
import { $ } from "../kit/browser.js";

if ($("#buy select")) NiceSelect.bind($("#buy select"), { placeholder: "Rozmiar" });
