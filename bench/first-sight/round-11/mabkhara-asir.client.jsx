import "swiper/css";
import "tingle.js/dist/tingle.css";
import Swiper from "swiper";
import tingle from "tingle.js";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

if ($(".swiper")) new Swiper(".swiper", { slidesPerView: 1.6 });
onAdd(() => {
  const modal = new tingle.modal({ footer: true });
  modal.setContent("تمت إضافة المنتج بنجاح");
  modal.addFooterBtn("متابعة التسوق", "tingle-btn", () => modal.close());
  modal.addFooterBtn("عرض السلة", "tingle-btn tingle-btn--primary", () => location.assign("/cart"));
  modal.open();
});
