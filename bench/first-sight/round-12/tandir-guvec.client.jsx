import { Drawer } from "flowbite";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

const drawer = new Drawer($("#cekmece"), { placement: "right" });
onAdd(() => drawer.show());
