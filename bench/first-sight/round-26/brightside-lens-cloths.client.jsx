import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

on("click", "#next", async () => {
  const { isConfirmed, isDenied } = await Swal.fire({
    title: "Wait! Add a hard case for $6?",
    confirmButtonText: "Yes, add the case",
    showDenyButton: true,
    denyButtonText: "No thanks, continue",
  });
  if (!isConfirmed && !isDenied) return;
  const { number } = await post("/funnel/next", { upsell: isConfirmed });
  $("main").innerHTML = `<h1>Order confirmed</h1><p>#${number} goes to your saved address.</p>`;
});
