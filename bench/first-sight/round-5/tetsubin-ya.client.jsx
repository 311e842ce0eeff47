import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

on("submit", "#buy", (f, e) => {
  e.preventDefault();
  post(f.action, f).then(
    () => location.assign("/cart"),
    () => Swal.fire("エラー", "カートに追加できませんでした", "error"),
  );
});
