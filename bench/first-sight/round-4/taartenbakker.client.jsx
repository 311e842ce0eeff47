import { on, post } from "../kit/browser.js";

on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  await post(f.action, f);
  const r = await Swal.fire({
    title: "Toegevoegd",
    confirmButtonText: "Bestellen",
    showCancelButton: true,
    cancelButtonText: "Verder winkelen",
  });
  if (r.isConfirmed) {
    await post("/api/cart/complete", {}, "PUT");
    Swal.fire("Bedankt!");
  }
});
