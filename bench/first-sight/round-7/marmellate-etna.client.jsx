import * as Klaro from "klaro";
import UIkit from "uikit";
import { $, answered, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

const config = { lang: "it", services: [{ name: "pixel", purposes: ["marketing"] }] };
Klaro.setup(config);
Klaro.getManager(config).watch({ update: (_, event) => event === "saveConsents" && answered("cookies") });
onAdd((html) => {
  $("#borsa section").innerHTML = html;
  UIkit.offcanvas("#borsa").show();
});
