import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

on("click", ".size_box:not(.nostok)", (box) => {
  $(".selected")?.classList.remove("selected");
  box.classList.add("selected");
  $("[name=sertlik]").value = box.textContent;
});
on("click", ".Addtobasket", async ({ form }) => {
  if (!form.sertlik.value)
    return Swal.fire({ icon: "warning", text: "Lütfen sertlik seçiniz.", confirmButtonText: "Tamam" });
  $("#count").textContent = (await post(form.action, form)).count;
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "Ürün sepetinize eklendi",
    showCancelButton: true,
    confirmButtonText: "Sepete Git",
    cancelButtonText: "Alışverişe Devam Et",
  });
  if (isConfirmed) location.assign("/sepetim");
});
