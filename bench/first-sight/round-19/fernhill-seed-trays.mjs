// Chakra UI on one page: each row's button turns into a stepper, and checkout opens in a modal.
import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["[aria-label^='Add ']", "text=View basket", "text=Continue to checkout", see("[name=postcode]")],
  products: catalog({
    "cell-30": ["30-cell rubber tray", 19],
    "cell-6": ["6-cell deep tray", 11],
    base: ["Watering base", 8],
  }),
  routes: (shop) => ({
    "GET /": () => page({ title: "Fernhill Trays", head: APP }),
    "GET /api/stock": () => shop.products,
    "GET /api/basket": () => shop.cart,
    "PUT /api/basket/:id": ({ data }) => {
      const at = shop.lines.findIndex((l) => l.id === data.id);
      if (at < 0) shop.add(data.id, {}, data.qty);
      else shop.setQuantity(at, data.qty);
      return shop.cart;
    },
    "GET /api/delivery": () => shop.checkout({ fee: 4 }),
    "POST /api/purchase": () => shop.order({ ok: true }),
  }),
};
