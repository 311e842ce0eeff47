import A11yDialog from "a11y-dialog";
import { $, on, post } from "../kit/browser.js";

const dialog = new A11yDialog($("#dodano"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  dialog.show();
});
