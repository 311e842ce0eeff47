import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

if ($("#hacim")) window.NiceSelect.bind($("#hacim"), { placeholder: "Seçiniz" });
on("click", "#sepete", async () => {
  if (!$("#hacim").value)
    return Swal.fire({ icon: "warning", text: "Lütfen hacim seçiniz", confirmButtonText: "Tamam" });
  $("#count").textContent = (await post("/cart/add", $("#buy"))).count;
  const answer = await Swal.fire({
    icon: "success",
    title: "Ürün sepetinize eklendi",
    showCancelButton: true,
    confirmButtonText: "Sepete Git",
    cancelButtonText: "Alışverişe Devam Et",
  });
  if (answer.isConfirmed) location.assign("/sepet");
});
