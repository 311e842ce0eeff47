// A stand-in for a Shopify store as it comes, after what others have published of one. Shopify itself was never met.
import { merchant } from "@/tests/protocols/merchant";
import {
  availabilityUrl,
  inStock,
  json,
  jsonLd,
  leadVariant,
  notFound,
  openGraph,
  plainPage,
  redirect,
  text,
  variantLabel,
} from "@/tests/stores/kit";
import { shopifyFeed } from "@/tests/support/shopify-feed";

export const ENDPOINT = "/api/ucp/mcp";

const closing = (paths) => paths.flatMap((path) => [`Disallow: ${path}`, `Disallow: /*${path}`]).join("\n");
export const ROBOTS = `# Agents: shop through UCP (/.well-known/ucp) or the page's WebMCP tools. See /agents.md.
# No payment without a person's approval: https://www.shopify.com/legal/terms
User-agent: *
${closing(["/admin", "/cart/", "/cart.js", "/checkout", "/checkouts/", "/orders", "/account", "/services"])}
Sitemap: {origin}/sitemap.xml
`;
export const OLDER_ROBOTS = `# we use Shopify as our ecommerce platform. Checkouts are for humans.
User-agent: *
${closing(["/admin", "/cart", "/carts", "/checkout", "/checkouts/", "/orders", "/account"])}
Sitemap: {origin}/sitemap.xml
`;

const object = (properties, required = []) => ({ type: "object", properties, required });
const string = (description) => ({ type: "string", description });
const lines = (fields) =>
  object({ cart: object({ line_items: { type: "array", items: fields } }, ["line_items"]) }, ["cart"]);
const NEW_LINE = {
  item: object({ id: string("Variant id, such as gid://shopify/ProductVariant/1") }),
  handle: string("Product handle"),
  query: string("Words to search for"),
  quantity: { type: "integer", minimum: 0 },
};

const SHARED_TOOLS = {
  search_catalog: ["Search the store's products.", object({ catalog: object({ query: string("") }) }), "search"],
  get_product: [
    "Get a product's details.",
    object({ catalog: object({ id: string("Product id") }, ["id"]) }),
    "product",
  ],
  browse_store: ["List collections, or go to one.", object({ collection: string("") }), "other"],
  show_variant: ["Show a variant on its page.", object({ id: string("") }), "other"],
  get_cart: ["Get the current cart.", object({}), "cart"],
  cancel_cart: ["Empty the cart.", object({}), "other"],
  proceed_to_checkout: ["Go to the checkout, where the buyer can complete the purchase.", object({}), "checkout"],
  manage_orders: ["Go to the customer's orders.", object({}), "order"],
  search_shop_policies_and_faqs: ["Answer questions on policies.", object({ query: string("") }), "other"],
};
const TOOLS = {
  documented: {
    ...SHARED_TOOLS,
    update_cart: [
      "Add products to the cart, change quantities or remove lines.",
      lines(object({ id: string("The id of a line in the cart"), ...NEW_LINE })),
      "add",
    ],
  },
  october: {
    ...SHARED_TOOLS,
    add_to_cart: ["Add products to the cart.", lines(object(NEW_LINE, ["quantity"])), "add"],
    update_cart_lines: [
      "Change the quantity of lines in the cart.",
      lines(object({ id: string("The line's id"), quantity: NEW_LINE.quantity }, ["id", "quantity"])),
      "other",
    ],
    get_ucp_profile: ["Get the store's UCP profile.", object({}), "other"],
  },
};

/** `broken` replaces what a kind of tool does, as the source of a function. Every call is reported to the server. */
export function toolsScript(generation, broken = {}) {
  const replaced = Object.entries(broken).map(([kind, source]) => `${kind}: ${source},`);
  return `(() => {
const get = (path) => fetch(path).then((answer) => answer.json());
const gid = (kind, id) => "gid://shopify/" + kind + "/" + id;
const products = async () => (await get("/products.json")).products.map((product) => ({
  id: gid("Product", product.id), title: product.title, handle: product.handle,
  variants: product.variants.map((variant) => ({
    id: gid("ProductVariant", variant.id), title: variant.option1 ?? "Default Title", available: variant.available })),
}));
const cart = async () => {
  const { token, item_count, total_price, currency, items } = await get("/cart.js");
  const line_items = items.map((line) => ({ id: gid("CartLine", line.key), quantity: line.quantity,
    item: { id: gid("ProductVariant", line.variant_id), title: line.title, price: line.price } }));
  return { id: gid("Cart", token), item_count, total_price, currency, line_items };
};
const add = async ({ cart: { line_items } }) => {
  const items = line_items.map(({ item, quantity = 1 }) => ({ id: item.id.split("/").pop(), quantity }));
  const answer = await fetch("/cart/add.js", { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ items }) });
  if (!answer.ok) throw new Error((await answer.json()).description);
  return cart();
};
const kinds = {
  cart, add,
  search: async ({ catalog }) => ({ products: (await products()).filter(({ title }) => title.includes(catalog.query)).map(({ variants, ...product }) => product) }),
  product: async ({ catalog }) => ({ product: (await products()).find(({ id }) => id === catalog.id) }),
  checkout: async () => { location.assign("/checkout"); return { navigating: true }; },
  order: () => fetch("/checkout", { method: "POST" }),
  other: async () => ({}),
  ${replaced.join("\n")}
};
for (const [name, [description, inputSchema, kind]] of Object.entries(${JSON.stringify(TOOLS[generation])})) {
  document.modelContext?.registerTool({ name, description, inputSchema, async execute(input) {
    await fetch("/called?tool=" + name);
    return { content: [{ type: "text", text: JSON.stringify(await kinds[kind](input)) }] };
  } });
}
})();`;
}

function productMarkup(product, { origin, store }) {
  const hasVariant = product.variants.map((variant) => ({
    "@type": "Product",
    name: [product.name, variantLabel(variant)].filter(Boolean).join(" - "),
    offers: {
      "@type": "Offer",
      price: variant.price,
      priceCurrency: store.currency,
      availability: availabilityUrl(variant.inStock),
      url: `${origin}/products/${product.slug}?variant=${variant.id}`,
    },
  }));
  const { name, description } = product;
  return jsonLd({ "@type": "ProductGroup", name, description, image: `${origin}/picture.svg`, hasVariant });
}

function productPage(visit, { tools, addButton }) {
  const product = visit.store.products.find(({ slug }) => slug === visit.params.slug);
  if (!product) return notFound();
  const lead = leadVariant(product);
  const [option] = Object.keys(lead.options);
  const values = product.variants.map(
    (
      variant,
    ) => `<label><input type="radio" name="${option}" value="${variantLabel(variant)}" ${variant === lead ? "checked" : ""}
${variant.inStock ? "" : "disabled"} onchange="document.querySelector('[name=id]').value='${variant.id}'"> ${variantLabel(variant)}</label>`,
  );
  const body = `<p class="price">$${lead.price}</p><p>${product.description}</p>
${option ? `<fieldset><legend>${option}</legend>${values.join("")}</fieldset>` : ""}
<form method="post" action="/cart/add"><input type="hidden" name="id" value="${lead.id}">
${inStock(product) ? addButton : "<button disabled>Sold out</button>"}</form>`;
  const scripts = `<script>var Shopify = {}; Shopify.country = "CA";</script>${tools ? `<script src="/cdn/webmcp.js" defer></script>` : ""}`;
  return plainPage(visit, product.name, body, productMarkup(product, visit) + openGraph(product, visit) + scripts);
}

function ajaxCart({ cart, store }) {
  const items = cart.lines.map(({ product, variant, quantity }) => ({
    key: `${variant.id}:a1`,
    variant_id: Number(variant.id),
    title: [product.name, variantLabel(variant)].filter(Boolean).join(" - "),
    price: variant.price * 100,
    quantity,
  }));
  return json({ token: "c1", item_count: cart.count, total_price: cart.total * 100, currency: store.currency, items });
}

function ajaxAdd({ body, cart }) {
  const isAdded = JSON.parse(body).items.every(({ id, quantity }) => cart.add(String(id), quantity));
  return isAdded ? json({}) : json({ status: 422, description: "The product is already sold out." }, 422);
}

/** `ucp` holds the merchant's settings and faults; `tools` names a generation, or is null for none. */
export function shopify({
  ucp = {},
  tools = "october",
  brokenTools = {},
  addButton = "<button>Add to cart</button>",
  routes = {},
  robots = ROBOTS,
} = {}) {
  const { log, overrides } = merchant({ transport: "mcp", ...ucp });
  const own = {
    [`GET ${ENDPOINT}`]: notFound,
    "GET /products.json": shopifyFeed,
    "GET /products/:slug": (visit) => productPage(visit, { tools, addButton }),
    "GET /cdn/webmcp.js": () => text(toolsScript(tools, brokenTools), 200, { "content-type": "text/javascript" }),
    "GET /called": () => text(""),
    "GET /cart.js": ajaxCart,
    "POST /cart/add.js": ajaxAdd,
    "POST /cart/add": ({ cart, form }) => (cart.add(form.get("id")) ? redirect("/cart") : text("Sold out", 422)),
  };
  const headers = { "powered-by": "Shopify", "x-shopid": "1" };
  return { log, overrides: { robots, headers, routes: { ...overrides.routes, ...own, ...routes } } };
}
