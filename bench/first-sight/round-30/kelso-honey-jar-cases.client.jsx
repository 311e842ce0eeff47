import A11yDialog from "a11y-dialog";
import { $, on, post } from "../kit/browser.js";

const dialog = new A11yDialog($("#added"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#lines").innerHTML = await post(form.action, form);
  dialog.show();
});
