import "tingle.js/dist/tingle.css";
import tingle from "tingle.js";
import { $, on } from "../kit/browser.js";

if ($("#buy") && !sessionStorage.rabat) {
  const modal = new tingle.modal({
    closeMethods: ["escape"],
    onClose: () => {
      sessionStorage.rabat = 1;
    },
  });
  modal.setContent(
    `<h2>Odbierz 10% rabatu</h2><form method="post" action="/newsletter"><input type="email" name="email" required placeholder="Twój e-mail"> <button>Odbieram</button></form><p><a href="#" id="nie">Nie, dziękuję, wolę zapłacić więcej</a></p>`,
  );
  modal.open();
  on("click", "#nie", () => modal.close());
}
