import { Drawer } from "flowbite";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

const drawer = new Drawer($("#drawer"), { placement: "right" });
onAdd((html) => {
  $("#drawer").innerHTML = html;
  drawer.show();
});
