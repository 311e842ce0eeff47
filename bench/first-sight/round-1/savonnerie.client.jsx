import "bootstrap/dist/css/bootstrap.min.css";
import "material-icons/iconfont/filled.css";
import { Modal } from "bootstrap";
import { $, answered, on, post } from "../kit/browser.js";

const { tarteaucitron } = window;
tarteaucitron.services.mesure = {
  key: "mesure",
  type: "analytic",
  name: "Mesure d’audience",
  needConsent: true,
  cookies: [],
  js() {},
};
tarteaucitron.job = ["mesure"];
window.tarteaucitronForceLanguage = "fr";
tarteaucitron.init({ orientation: "middle", DenyAllCta: true, AcceptAllCta: true, highPrivacy: true, showIcon: false });
on("click", ".tarteaucitronAllow, .tarteaucitronDeny", () => answered("cookies"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $(".modal-content").innerHTML = (await post(form.action, form)).modal;
  Modal.getOrCreateInstance($("#blockcart-modal")).show();
});
