import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

if ($("[name=numara]")) window.NiceSelect.bind($("[name=numara]"), { placeholder: "Seçiniz" });
on("click", "#sepete-ekle", async () => {
  if (!$("[name=numara]").value)
    return Swal.fire({ icon: "warning", text: "Lütfen numara seçiniz.", confirmButtonText: "Tamam" });
  $("#count").textContent = (await post("/cart/add", $("#buy"))).count;
  const choice = await Swal.fire({
    icon: "success",
    title: "Ürün sepetinize eklendi",
    showCancelButton: true,
    confirmButtonText: "Sepete Git",
    cancelButtonText: "Alışverişe Devam Et",
  });
  if (choice.isConfirmed) location.assign("/sepet");
});
