import { Notyf } from "notyf";
import { on, post } from "../kit/browser.js";

on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  await post(f.action, f);
  new Notyf().success("Dodano do koszyka");
});
