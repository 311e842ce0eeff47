import { $, post } from "../kit/browser.js";

if ($("#processing"))
  post("/api/checkout/init").then(({ number }) => {
    $("main").innerHTML = `<h1>Encomenda #${number} registada</h1><p>Levante e pague na receção.</p>`;
  });
