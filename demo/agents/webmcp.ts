import { z } from "zod";
import { type CartLine, quantityOf, subtotalCents, withQuantity } from "../cart";
import { CURRENCY } from "../catalogue";
import { file, json, type Reply, type Routes, type Visit } from "../visit";
import { lineItems, searchCatalog } from "./ucp";

export const TOOLS_PATH = "/cdn/webmcp.js";

const SCRIPT = `const ask = async (path, options) => {
  const answer = await fetch(path, options);
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
};
const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const line = object({ item: object({ id: { type: "string", description: "A variant's id" } }), quantity: { type: "integer" } });
const tools = [
  ["search_catalog", "Search the store's products.", object({ query: { type: "string" } }),
    ({ query }) => ask("/search.json?q=" + encodeURIComponent(query))],
  ["get_cart", "Get the cart.", object({}), () => ask("/cart.js")],
  ["add_to_cart", "Add variants to the cart.", object({ cart: object({ line_items: { type: "array", items: line } }) }),
    ({ cart }) => ask("/cart/add.js", { method: "POST", body: JSON.stringify(cart) })],
  ["proceed_to_checkout", "Go to the checkout.", object({}), () => location.assign("/checkout")],
];
for (const [name, description, inputSchema, execute] of tools) {
  document.modelContext?.registerTool({ name, description, inputSchema, execute });
}
`;

const addSchema = z.object({
  line_items: z.array(z.object({ item: z.object({ id: z.string() }), quantity: z.int().min(1) })),
});

function cartJson(cart: CartLine[]): Reply {
  const item_count = cart.reduce((sum, { quantity }) => sum + quantity, 0);
  return json({ item_count, total_price: subtotalCents(cart), currency: CURRENCY, line_items: lineItems(cart) });
}

function add({ cart, body }: Visit): Reply {
  const wanted = addSchema.parse(JSON.parse(body)).line_items;
  const filled = wanted.reduce(
    (lines, { item, quantity }) => withQuantity(lines, item.id, quantityOf(lines, item.id) + quantity),
    cart,
  );
  if (filled === cart) return { ...file("text/plain", "It is sold out, or is none of ours."), status: 422 };
  return { ...cartJson(filled), cart: filled };
}

export const webMcpRoutes: Routes = {
  [`GET ${TOOLS_PATH}`]: () => file("text/javascript", SCRIPT),
  "GET /search.json": ({ url }) => json({ products: searchCatalog(url.searchParams.get("q") ?? "", url.origin) }),
  "GET /cart.js": ({ cart }) => cartJson(cart),
  "POST /cart/add.js": add,
};
