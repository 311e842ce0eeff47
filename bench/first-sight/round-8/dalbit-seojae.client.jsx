import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

on("click", "#own", ({ dataset }) =>
  post(`/api/library/${dataset.book}`, { useCash: true }, "PUT").then(() =>
    Swal.fire("내 서재에 담겼습니다", "캐시가 차감되었습니다.", "success"),
  ),
);
