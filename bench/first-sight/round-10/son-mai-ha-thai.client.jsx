import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post(form.action, form);
  if (
    event.submitter?.name === "buy_now" ||
    (await Swal.fire({ title: "Đã thêm vào giỏ", confirmButtonText: "Thanh toán", showCloseButton: true })).isConfirmed
  )
    location.assign("/checkouts/cn/hWN4k2");
});
