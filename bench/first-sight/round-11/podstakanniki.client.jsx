import ko from "knockout";
import { $, post } from "../kit/browser.js";

const added = ko.observable(false);
if ($("#item"))
  ko.applyBindings(
    { added, add: () => post("/ajax/basket.php", { id: $("#item").dataset.id }).then(() => added(true)) },
    $("#item"),
  );
