import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

on("click", ".size_box:not(.nostok)", (box) => {
  $(".selected")?.classList.remove("selected");
  box.classList.add("selected");
});
on("click", ".Addtobasket", async (link) => {
  const numara = $(".selected")?.textContent;
  if (!numara) return Swal.fire({ icon: "warning", text: "Lütfen numara seçiniz.", confirmButtonText: "Tamam" });
  $("#count").textContent = (await post("/cart/add", { id: link.dataset.id, numara })).count;
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "Ürün sepetinize eklendi",
    showCancelButton: true,
    confirmButtonText: "Sepete Git",
    cancelButtonText: "Alışverişe Devam Et",
  });
  if (isConfirmed) location.assign("/sepetim");
});
