import Choices from "choices.js";
import MicroModal from "micromodal";
import { $ } from "../kit/browser.js";

if ($("#medida")) new Choices("#medida", { searchEnabled: false, itemSelectText: "", shouldSort: false });
if (!sessionStorage.boletin)
  setTimeout(() => {
    sessionStorage.boletin = "visto";
    MicroModal.show("boletin");
  }, 1500);
