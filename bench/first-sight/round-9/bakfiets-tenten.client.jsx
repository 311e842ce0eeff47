import Choices from "choices.js";
import "choices.js/public/assets/styles/choices.min.css";
import { $ } from "../kit/browser.js";

if ($("#choice")) new Choices("#choice", { searchEnabled: false, itemSelectText: "" });
