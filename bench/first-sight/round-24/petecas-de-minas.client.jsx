import { Drawer } from "flowbite";
import { $, answered, on, post } from "../kit/browser.js";

const drawer = new Drawer($("#sacola"), { placement: "right" });
$("#lgpd").hidden = Boolean(localStorage.lgpd);
on("click", "#lgpd button", () => {
  localStorage.lgpd = "1";
  $("#lgpd").hidden = true;
  answered("cookies");
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#itens").innerHTML = await post(form.action, form);
  drawer.show();
});
