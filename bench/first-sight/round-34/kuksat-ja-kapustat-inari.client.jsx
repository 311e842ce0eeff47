import Swal from "sweetalert2";
import { on, post } from "../kit/browser.js";

on("click", "#kassalle", () =>
  post("/api/checkout-session").then(
    ({ url }) => location.assign(url),
    () => Swal.fire({ icon: "error", title: "Kassaa ei voitu avata", text: "Yritä myöhemmin uudelleen." }),
  ),
);
