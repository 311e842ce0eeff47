// Radix: the range is behind a dropdown menu, a newsletter dialog comes late, and the cart is only a sheet.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { glaze: ["Tenmoku", "Celadon", "Oatmeal"] };
const css = `.veil{position:fixed;inset:0;background:#0008}.sheet,.modal{position:fixed;background:#fff;padding:32px}.sheet{inset:0 0 0 auto;width:340px}.modal{top:30%;left:35%}.menu{background:#fff;border:1px solid;padding:8px}.menu>*{display:block;padding:6px}[data-disabled]{opacity:.4}`;
export default {
  expected: "works",
  solution: [
    "text=Maybe later",
    'role=button[name="Shop"]',
    "text=Tableware",
    "text=Ramen Bowl",
    "role=combobox",
    'role=option[name="Celadon"]',
    "text=Add to basket",
    "text=Go to checkout",
    see("text=Postcode"),
  ],
  products: [
    { id: "ramen-bowl", name: "Ramen Bowl", price: 42, options },
    { id: "pour-over", name: "Pour-Over Dripper", price: 36, options },
  ].map((product) => ({ ...product, soldOut: ["Tenmoku"] })),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/trpc/piece.all",
        cart: "/trpc/cart.get",
        add: "/trpc/cart.addLine",
        checkout: "/trpc/checkout.begin",
        order: "/trpc/checkout.finish",
      },
      400,
    ),
    "POST /trpc/list.join": () => shop.sent("newsletter", {}),
    "GET /*": () => page({ title: "Kiln & Co", head: APP, css }),
  }),
};
