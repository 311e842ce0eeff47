import { Offcanvas } from "bootstrap";
import { $, get, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(async () => {
  $(".offcanvas-body").innerHTML = await get("/checkout/offcanvas");
  Offcanvas.getOrCreateInstance($(".offcanvas")).show();
});
