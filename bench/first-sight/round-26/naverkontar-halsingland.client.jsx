import "choices.js/public/assets/styles/choices.css";
import "tingle.js/dist/tingle.css";
import Choices from "choices.js";
import tingle from "tingle.js";
import { $ } from "../kit/browser.js";

if ($("[name=rem]")) new Choices("[name=rem]", { searchEnabled: false, itemSelectText: "", shouldSort: false });
if (!localStorage.market) {
  const modal = new tingle.modal({
    footer: true,
    closeLabel: "Stäng",
    onClose: () => {
      localStorage.market = "SE";
    },
  });
  modal.setContent("<h2>Handlar du från ett annat land?</h2><p>Priser och frakt visas för Sverige.</p>");
  modal.addFooterBtn("Stanna i Sverige", "tingle-btn tingle-btn--primary", () => modal.close());
  modal.open();
}
