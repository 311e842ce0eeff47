import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "تمت الإضافة إلى سلة التسوق",
    confirmButtonText: "عرض السلة",
    cancelButtonText: "متابعة التسوق",
    showCancelButton: true,
  });
  if (isConfirmed) location.assign("/cart");
});
