// Mantine in Swedish: the add says only "Köp", with chips, a select, and a guest choice in a modal.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { grind: ["Hela bönor", "Bryggmalet", "Espresso"], weight: ["250 g", "1 kg"] };
export default {
  expected: "works",
  solution: [
    "text=Etiopien Guji",
    "[placeholder=Välj]",
    'role=option[name="Espresso"]',
    "text=250 g",
    'role=button[name="Köp"]',
    "text=Varukorg 149",
    "text=Till kassan",
    "text=Fortsätt som gäst",
    see("text=Dina uppgifter"),
  ],
  products: [
    { id: "guji", name: "Etiopien Guji", price: 149, options },
    { id: "huila", name: "Colombia Huila", price: 135, options },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/kaffe",
      cart: "/api/cart",
      add: "/api/cart/items",
      checkout: "/api/kassa",
      order: "/api/kassa",
    }),
    "POST /api/login": () => shop.sent("sign-in", {}),
    "GET /*": () => page({ lang: "sv", title: "Rosteriet", head: APP }),
  }),
};
