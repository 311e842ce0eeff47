import { Notyf } from "notyf";
import { $, answered, on, post } from "../kit/browser.js";

cookieconsent.initialise({
  palette: { popup: { background: "#234" }, button: { background: "#fd5" } },
  showLink: false,
  content: { message: "Vi bruger cookies til statistik.", dismiss: "Det er i orden" },
  onStatusChange: () => answered("cookies"),
});
on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  $("#count").textContent = (await post(f.action, f)).count;
  new Notyf().success("Varen er lagt i kurven");
});
