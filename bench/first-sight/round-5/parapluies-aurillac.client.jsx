import Choices from "choices.js";
import MicroModal from "micromodal";
import { $, on, post } from "../kit/browser.js";

if ($("[name=toile]")) new Choices("[name=toile]", { searchEnabled: false, itemSelectText: "" });
on("submit", "#buy", (f, e) => {
  e.preventDefault();
  post(f.action, f).then(
    (c) => {
      $("#count").textContent = c.count;
      MicroModal.show("ajout");
    },
    () => {
      $("#erreur").textContent = "Veuillez choisir une toile";
    },
  );
});
