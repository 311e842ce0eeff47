import MicroModal from "micromodal";
import { $ } from "../kit/browser.js";

if (!localStorage.country)
  MicroModal.show("geo", {
    onClose: () => {
      localStorage.country = $("#geo select").value;
    },
  });
