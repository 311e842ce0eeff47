import Alpine from "alpinejs";
import { get, post } from "../kit/browser.js";

Alpine.store("cesta", {
  open: false,
  count: 0,
  lines: [],
  async init() {
    Object.assign(this, await get("/api/cesta"));
  },
  async add(item) {
    Object.assign(this, await post("/api/cesta", item), { open: true });
  },
});
Alpine.start();
