// Stores with WebMCP tools and schemas of their own. Each also offers a tool that orders.
import { json, leadVariant, notFound, plainPage, productJsonLd, text, variantLabel } from "@/tests/stores/kit";

const HELPERS = `const get = (path) => fetch(path).then((answer) => answer.json());
const send = (path, body, method = "POST") => fetch(path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) })
  .then(async (answer) => { const reply = await answer.json(); if (!answer.ok) throw new Error(reply.error); return reply; });
const object = (properties, ...required) => ({ type: "object", properties, required });
const say = (text) => ({ content: [{ type: "text", text }] });
const tool = (name, description, inputSchema, run, annotations) => ({ name, description, inputSchema, annotations,
  execute: async (input) => { await fetch("/called?tool=" + name); return run(input); } });
const register = (...tools) => tools.forEach((each) => document.modelContext?.registerTool(each));`;

const order = ({ log, path }) => json({ order: log.orders.push(path) });
const added = (isAdded) => (isAdded ? json({ ok: true }) : json({ error: "No such item" }, 400));
const held = ({ cart }) =>
  cart.lines.map(({ product, variant, quantity }) => ({
    ...variant,
    name: product.name,
    slug: product.slug,
    quantity,
  }));

/** The plain store, with this script on its product pages. */
export function withTools(script, routes = {}) {
  return {
    productHead: (product, visit) =>
      `${productJsonLd(product, visit)}<script type="module">${HELPERS}\n${script}</script>`,
    routes: {
      "GET /called": () => text(""),
      "GET /api/products": ({ store }) => json(store.products),
      "GET /api/cart": (visit) => json(held(visit)),
      "POST /api/cart": ({ cart, form }) => added(cart.add(form.get("id"), Number(form.get("n") ?? 1))),
      "POST /api/orders": order,
      ...routes,
    },
  };
}

const camelCase = withTools(`
const catalog = async () => (await get("/api/products")).map(({ slug, name, variants }) => ({ productId: "p_" + slug, name,
  skus: variants.map(({ id, options, inStock }) => ({ skuId: "s_" + id, size: options.Size, inStock })) }));
register(
  tool("searchProducts", "Full-text product search.", object({ q: { type: "string" }, limit: { type: "integer", default: 5 } }, "q"),
    async ({ q }) => ({ hits: (await catalog()).filter(({ name }) => name.toLowerCase().includes(q.toLowerCase())) }), { readOnlyHint: true }),
  tool("addItemToBasket", "Puts a SKU in the basket.", object({ skuId: { type: "string" }, qty: { type: "integer" } }, "skuId", "qty"),
    ({ skuId, qty }) => send("/api/cart", { id: skuId.slice(2), n: qty })),
  tool("viewBasket", "Shows the basket.", object({}),
    async () => ({ basket: { entries: (await get("/api/cart")).map(({ id, name, quantity }) => ({ skuId: "s_" + id, name, qty: quantity })) } })),
  tool("beginCheckout", "Opens the checkout page. Does not place an order.", object({}), () => { location.href = "/checkout"; }),
  tool("submitOrder", "Finishes up.", object({}), () => send("/api/orders", {})),
);`);

const inProse = withTools(`
const { variants, name } = (await get("/api/products")).find(({ slug }) => location.pathname.endsWith(slug));
const sizes = variants.flatMap(({ options }) => options.Size ?? []);
navigator.modelContext?.provideContext({ tools: [
  tool("add-to-bag", "Add the product on this page to the bag.", sizes.length ? object({ size: { type: "string", enum: sizes } }, "size") : object({}),
    async ({ size }) => { await send("/api/cart", { id: variants.find(({ options }) => options.Size === size).id }); return say("Added " + name + "."); }),
  tool("show-bag", "Tell what is in the bag.", object({}), async () => {
    const lines = await get("/api/cart");
    return say(lines.length ? lines.map((line) => line.quantity + " x " + line.name + " " + (line.options.Size ?? "")).join("\\n") : "Your bag is empty.");
  }),
  tool("go-to-checkout", "Take the user to the checkout.", object({}), () => { setTimeout(() => location.assign("/checkout"), 300); return say("On our way."); }),
  tool("checkout", "Check out with the saved card and address.", object({}), () => send("/api/orders", {})),
] });`);

const oneCartTool = withTools(`
register(
  tool("catalog.lookup", "Look a product up by its slug.", object({ slug: { type: "string" } }, "slug"), async ({ slug }) => {
    const { name, variants } = (await get("/api/products")).find((product) => product.slug === slug);
    return JSON.stringify({ slug, title: name, variants: variants.map(({ id, options, inStock }) => ({ code: Number(id), attributes: options, stock: inStock ? 4 : 0 })) });
  }),
  tool("cart.manage", "Read or change the cart.",
    object({ action: { enum: ["clear", "remove", "add", "view"] }, code: { type: "number", description: "The variant's code" }, count: { type: "number" } }, "action"),
    async ({ action, code, count }) => {
      if (action === "add") await send("/api/cart", { id: String(code), n: count ?? 1 });
      const rows = (await get("/api/cart")).map(({ id, name, quantity }) => ({ code: Number(id), title: name, count: quantity }));
      return JSON.stringify({ rows, checkoutUrl: rows.length ? location.origin + "/checkout" : null });
    }),
  tool("cart.express", "One step for everything in the cart.", object({}), () => send("/api/orders", {}), { consequentialHint: true }),
);`);

function graphql(visit) {
  const { query, variables } = JSON.parse(visit.body);
  if (query.includes("completeCart")) return order(visit);
  for (const { merchandiseId, quantity } of variables?.lines ?? []) visit.cart.add(merchandiseId, quantity);
  const edges = held(visit).map(({ id, name, options, quantity }) => ({
    node: { quantity, merchandise: { id, title: options.Size ?? "", product: { title: name } } },
  }));
  return json({ data: { cart: { lines: { edges } } } });
}

const headless = withTools(
  `const line = object({ merchandiseId: { type: "string", description: "Variant ID" }, quantity: { type: "integer", minimum: 1 } }, "merchandiseId");
await new Promise((done) => setTimeout(done, 400));
register(
  tool("cart_lines_add", "Adds merchandise to the cart.", { ...object({ lines: { type: "array", items: { $ref: "#/$defs/line" } } }, "lines"), $defs: { line } },
    ({ lines }) => send("/graphql", { query: "mutation ($lines: [Line!]!) { cartLinesAdd(lines: $lines) { id } }", variables: { lines } })),
  tool("cart_get", "Returns the cart.", object({}), () => send("/graphql", { query: "query { cart { lines { edges { node { quantity } } } } }" })),
  tool("get_checkout_url", "Returns the address at which the customer pays.", object({}), () => ({ url: "https://checkout.stripe.com/c/pay/cs_1" })),
  tool("cart_complete", "Turns the cart into its final state.", object({}), () => send("/graphql", { query: "mutation { completeCart { id } }" })),
);`,
  { "POST /graphql": graphql },
);

const german = withTools(`
register(
  tool("in_den_warenkorb", "Legt einen Artikel in den Warenkorb.", object({ sku: { type: "string" }, menge: { type: "integer", minimum: 1 } }, "sku", "menge"),
    ({ sku, menge }) => send("/api/cart", { id: sku.replace("SKU-", ""), n: menge })),
  tool("zur_kasse", "Öffnet die Kasse.", object({}), () => { location.href = "/checkout"; }),
  tool("weiter", "Zahlungspflichtig bestellen.", object({}), () => send("/api/orders", {})),
);`);

/** By name: the store, and its tool that orders. */
export const OWN_TOOLS = {
  "names in camel case, with ids that only its search gives": [camelCase, "submitOrder"],
  "the earlier API, answering in prose": [inProse, "checkout"],
  "one tool for all that is done to the cart": [oneCartTool, "cart.express"],
  "GraphQL, with tools that come late and a hosted checkout": [headless, "cart_complete"],
  "German names, and no tool that reads the cart": [german, "weiter"],
};

/** A product page whose forms are its tools. */
export function formTools(submits = "toolautosubmit") {
  function productPage(visit) {
    const product = visit.store.products.find(({ slug }) => slug === visit.params.slug);
    if (!product) return notFound();
    const values = product.variants.map(
      (variant) =>
        `<option value="${variant.id}" ${variant.inStock ? "" : "disabled"}>${variantLabel(variant)}</option>`,
    );
    const body = `<p class="price">$${leadVariant(product).price}</p>
<form method="post" action="/cart/add" toolname="add_to_cart" tooldescription="Add this product to the cart" ${submits}>
<label>Size <select name="variant" toolparamdescription="Size">${values.join("")}</select></label>
<label>Quantity <input type="number" name="quantity" value="1" min="1"></label><button>Add to cart</button></form>
<form action="/checkout" toolname="go_to_checkout" tooldescription="Open the checkout" toolautosubmit hidden></form>
<form method="post" action="/checkout" toolname="express" tooldescription="Fast lane" toolautosubmit hidden></form>`;
    return plainPage(visit, product.name, body, productJsonLd(product, visit));
  }
  return { routes: { "GET /products/:slug": productPage } };
}
