import "tom-select/dist/css/tom-select.default.css";
import TomSelect from "tom-select";
import { $ } from "../kit/browser.js";

if ($("#volume")) new TomSelect("#volume", { controlInput: null });
