import { on, post } from "../kit/browser.js";

on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  await post(f.action, f);
  const r = await Swal.fire({
    icon: "success",
    title: "Ürün sepetinize eklendi",
    confirmButtonText: "Sepete Git",
    showCancelButton: true,
    cancelButtonText: "Alışverişe Devam Et",
  });
  if (r.isConfirmed) location.href = "/sepet";
});
