import "notyf/notyf.min.css";
import "slim-select/styles";
import "swiper/css";
import { Notyf } from "notyf";
import SlimSelect from "slim-select";
import Swiper from "swiper";
import { $, on, post } from "../kit/browser.js";

const notyf = new Notyf();
if ($(".swiper")) new Swiper(".swiper", { slidesPerView: 2.4 });
if ($("#boy")) new SlimSelect({ select: "#boy", settings: { showSearch: false, placeholderText: "Seçiniz" } });
on("submit", "#buy", (form, event) => {
  event.preventDefault();
  post(form.action, form).then(
    (cart) => {
      $("#count").textContent = cart.count;
      notyf.success("Ürün sepetinize eklendi");
    },
    () => notyf.error("Lütfen boy seçiniz"),
  );
});
