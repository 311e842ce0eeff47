import "choices.js/public/assets/styles/choices.css";
import Choices from "choices.js";
import { $, answered, on } from "../kit/browser.js";

if ($("#pointure")) new Choices("#pointure", { searchEnabled: false, itemSelectText: "" });
on("click", "#tarteaucitronAllDenied2, #tarteaucitronPersonalize2", () => answered("cookies"));
