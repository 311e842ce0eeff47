import { Notyf } from "notyf";
import "notyf/notyf.min.css";
import Swiper from "swiper";
import "swiper/css";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

if ($(".swiper")) new Swiper(".swiper");
onAdd(({ count }) => {
  $("#count").textContent = count;
  new Notyf().success("به سبد اضافه شد");
});
