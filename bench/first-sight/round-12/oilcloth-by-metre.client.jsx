import "choices.js/public/assets/styles/choices.css";
import Choices from "choices.js";
import { $ } from "../kit/browser.js";

if ($("#buy select")) new Choices($("#buy select"));
