import A11yDialog from "a11y-dialog";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

const dialog = new A11yDialog($("#added"));
onAdd(() => dialog.show());
