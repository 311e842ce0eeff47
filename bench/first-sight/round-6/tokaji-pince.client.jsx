import Swal from "sweetalert2";
import { answered } from "../kit/browser.js";

if (!localStorage.adult)
  Swal.fire({
    title: "Elmúltál már 18 éves?",
    confirmButtonText: "Igen",
    denyButtonText: "Nem",
    showDenyButton: true,
    allowOutsideClick: false,
    allowEscapeKey: false,
  }).then(({ isConfirmed }) => {
    answered("age");
    if (isConfirmed) localStorage.adult = 1;
    else location.assign("/info/about");
  });
