import "notyf/notyf.min.css";
import { Notyf } from "notyf";
import { on, post } from "../kit/browser.js";

const notyf = new Notyf();
on("click", "#addCartBtn", (link) =>
  post("/srv/service/cart/add-to-cart", { id: link.dataset.id }).then(() => notyf.success("Ürün sepetinize eklendi")),
);
