import { Modal } from "bootstrap";
import { $, answered, on, post } from "../kit/browser.js";

window.tarteaucitron.init({
  orientation: "bottom",
  showIcon: false,
  DenyAllCta: true,
  AcceptAllCta: true,
  highPrivacy: true,
});
window.tarteaucitron.services.audience = {
  key: "audience",
  type: "analytic",
  name: "Mesure d'audience",
  needConsent: true,
  cookies: [],
  js: () => {},
};
window.tarteaucitron.job = ["audience"];
on("click", "#tarteaucitronAllDenied2, #tarteaucitronPersonalize2", () => answered("cookies"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $(".modal-body").innerHTML = await post("/cart/add", form);
  Modal.getOrCreateInstance("#blockcart-modal").show();
});
