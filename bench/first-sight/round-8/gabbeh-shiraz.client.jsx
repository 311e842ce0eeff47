import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

if ($("#rang")) window.NiceSelect.bind($("#rang"));
const toast = Swal.mixin({ toast: true, position: "bottom-start", timer: 2500, showConfirmButton: false });
onAdd(
  ({ count }) => {
    $("#count").textContent = count;
    toast.fire({ icon: "success", title: "به سبد اضافه شد" });
  },
  () => toast.fire({ icon: "error", title: "رنگ را انتخاب کنید" }),
);
