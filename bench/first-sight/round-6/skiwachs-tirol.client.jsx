import { Modal } from "bootstrap";
import { $, on, post } from "../kit/browser.js";

on("click", "#kassa", () =>
  post("/api/checkout-session").then(
    ({ url }) => location.assign(url),
    () => new Modal($(".modal")).show(),
  ),
);
