import "tom-select/dist/css/tom-select.css";
import Swal from "sweetalert2";
import TomSelect from "tom-select";
import { $, on, post } from "../kit/browser.js";

if ($("#boy")) new TomSelect("#boy", {});
if (!sessionStorage.kupon) {
  sessionStorage.kupon = 1;
  Swal.fire({
    title: "İlk siparişe %10 indirim",
    input: "email",
    confirmButtonText: "Kuponu gönder",
    showCloseButton: true,
  }).then(({ value }) => value && post("/newsletter"));
}
on("click", "#sepete", async () => {
  if (!$("#boy").value) return Swal.fire({ icon: "warning", text: "Lütfen boy seçiniz", confirmButtonText: "Tamam" });
  $("#count").textContent = (await post("/srv/sepet/ekle", $("#buy"))).count;
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "Ürün sepetinize eklendi",
    confirmButtonText: "Sepete git",
    showCancelButton: true,
    cancelButtonText: "Alışverişe devam et",
  });
  if (isConfirmed) location.href = "/sepet";
});
