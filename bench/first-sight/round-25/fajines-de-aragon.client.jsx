import "choices.js/public/assets/styles/choices.css";
import Choices from "choices.js";
import MicroModal from "micromodal";
import { $ } from "../kit/browser.js";

if ($("#color")) new Choices("#color", { searchEnabled: false, itemSelectText: "", shouldSort: false });
if (!sessionStorage.promo)
  setTimeout(() => {
    sessionStorage.promo = "1";
    MicroModal.show("promo");
  }, 1800);
