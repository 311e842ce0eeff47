import "@picocss/pico/css/pico.min.css";
import Swal from "sweetalert2";
import { on } from "../kit/browser.js";

on("click", "#send", (_, event) => {
  event.preventDefault();
  navigator.sendBeacon("/t/12/tickets", new URLSearchParams({ table: "12" }));
  Swal.fire({ toast: true, icon: "success", title: "The kitchen has it", showConfirmButton: false });
});
