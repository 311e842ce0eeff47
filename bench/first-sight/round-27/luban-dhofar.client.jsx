import { $, on, post } from "../kit/browser.js";

const { Swal } = window;
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  if (!form.weight.value) return Swal.fire({ icon: "warning", text: "يرجى اختيار الوزن", confirmButtonText: "حسناً" });
  $("#count").textContent = (await post("/cart/add", form)).count;
  const { isConfirmed } = await Swal.fire({
    icon: "success",
    title: "تمت إضافة المنتج",
    showCancelButton: true,
    confirmButtonText: "عرض السلة",
    cancelButtonText: "متابعة التسوق",
  });
  if (isConfirmed) location.assign("/cart");
});
