import Swal from "sweetalert2";
import { get, on } from "../kit/browser.js";

on("click", "#order", () =>
  get("/checkout").then(
    () => location.assign("/checkout"),
    () => Swal.fire({ icon: "error", title: "Ошибка", text: "Не удалось создать заказ. Попробуйте позже." }),
  ),
);
