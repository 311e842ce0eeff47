import A11yDialog from "a11y-dialog";
import { $, on, post } from "../kit/browser.js";

const dialog = new A11yDialog($("#sala"));
on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  $("#lines").innerHTML = await post(f.action, f);
  dialog.show();
});
