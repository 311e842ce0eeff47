import Alpine from "alpinejs";
import Choices from "choices.js";
import { $ } from "../kit/browser.js";
import "choices.js/public/assets/styles/choices.css";

Alpine.start();
if ($("#model")) new Choices("#model", { searchEnabled: false, itemSelectText: "", shouldSort: false });
