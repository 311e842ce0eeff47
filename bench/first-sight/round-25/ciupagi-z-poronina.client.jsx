import { $, get } from "../kit/browser.js";

const select = $("[name=dlugosc]");
if (select)
  get(`/warianty/${select.dataset.product}`).then(
    (values) => {
      select.replaceChildren(...values.map((v) => new Option(v)));
      $("#buy button").disabled = false;
    },
    () => {
      $("#error").textContent = "Nie udało się pobrać wariantów.";
    },
  );
