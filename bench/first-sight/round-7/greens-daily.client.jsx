import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

const onAdd = (done, failed = () => {}) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd(async () => {
  const { isConfirmed, isDismissed } = await Swal.fire({
    title: "Add a shaker for $5?",
    showDenyButton: true,
    confirmButtonText: "Yes, add it",
    denyButtonText: "No thanks, continue",
  });
  if (!isDismissed) location.assign((await post("/funnel/step", { step: "oto1", accepted: isConfirmed })).next);
});
