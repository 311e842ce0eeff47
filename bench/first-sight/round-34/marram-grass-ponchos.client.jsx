import MicroModal from "micromodal";
import { $, on, post } from "../kit/browser.js";

if (!sessionStorage.offer)
  setTimeout(() => {
    sessionStorage.offer = "seen";
    MicroModal.show("offer");
  }, 1800);
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  $("#notice").hidden = false;
});
