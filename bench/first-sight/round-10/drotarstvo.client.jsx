import { h, render } from "preact";
import { $, post } from "../kit/browser.js";

const island = $("#island");
const draw = (quantity) =>
  render(
    h(
      "div",
      null,
      h("button", { onClick: () => draw(Math.max(1, quantity - 1)) }, "−"),
      h("output", null, quantity),
      h("button", { onClick: () => draw(quantity + 1) }, "+"),
      h(
        "button",
        {
          class: "add",
          onClick: () => post("/cart/add", { id: island.dataset.sku, quantity }).then(() => location.assign("/cart")),
        },
        "Kúpiť",
      ),
    ),
    island,
  );
if (island) draw(1);
