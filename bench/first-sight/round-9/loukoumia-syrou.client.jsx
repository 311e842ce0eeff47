import TomSelect from "tom-select";
import "tom-select/dist/css/tom-select.css";
import { $ } from "../kit/browser.js";

if ($("#choice")) new TomSelect("#choice", { placeholder: "Επιλέξτε" });
