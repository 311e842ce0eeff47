import { inStock, leadVariant, openGraph, picture, productJsonLd, sitemap, variantLabel } from "./markup";
import { html, notFound, redirect, text } from "./replies";
import { withOverrides } from "./start-store";
import type { Product, Reply, StoreDefinition, Visit } from "./types";

const PRODUCTS: Product[] = [
  {
    slug: "enamel-mug",
    name: "Enamel Mug",
    description: "A 350 ml mug for the camp fire. Material: enamelled steel.",
    variants: [{ id: "101", options: {}, price: "18.00", inStock: true }],
  },
  {
    slug: "linen-apron",
    name: "Linen Apron",
    description: "A cross-back apron with two pockets. Material: washed linen.",
    variants: [
      { id: "201", options: { Size: "S" }, price: "42.00", inStock: false },
      { id: "202", options: { Size: "M" }, price: "42.00", inStock: true },
      { id: "203", options: { Size: "L" }, price: "42.00", inStock: true },
    ],
  },
  {
    slug: "oak-board",
    name: "Oak Serving Board",
    description: "A long board for bread and cheese. Material: oiled oak.",
    variants: [{ id: "301", options: {}, price: "56.50", inStock: true }],
  },
  {
    slug: "copper-kettle",
    name: "Copper Kettle",
    description: "A two-litre stove-top kettle. Material: tin-lined copper.",
    variants: [{ id: "401", options: {}, price: "120.00", inStock: false }],
  },
];

const PAGES: Record<string, [title: string, body: string]> = {
  "/policies/shipping": ["Shipping policy", "Orders ship within 2 business days. Shipping costs $5.00."],
  "/policies/returns": ["Returns policy", "Return any item within 30 days for a full refund."],
  "/contact": ["Contact", `Write to <a href="mailto:help@shop.example">help@shop.example</a>.`],
};

export function plainPage({ cart }: Visit, title: string, body: string, head = ""): Reply {
  const footer = Object.entries(PAGES).map(([path, [name]]) => `<a href="${path}">${name}</a>`);
  return html(`<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title} | Plain Goods</title>${head}
<style>body{font:16px/1.5 sans-serif;max-width:960px;margin:auto}nav,footer{display:flex;gap:24px;padding:24px 0}label{display:block;margin:8px 0}button{padding:10px 24px}</style></head>
<body><header><nav><a href="/">Plain Goods</a><a href="/collections/all">Shop</a><a href="/cart">Cart (<span class="cart-count">${cart.count}</span>)</a></nav></header>
<main><h1>${title}</h1>${body}</main><footer>${footer.join("")}</footer></body></html>`);
}

function productList({ store }: Visit): string {
  const items = store.products.map(
    (product) =>
      `<li><a href="/products/${product.slug}">${product.name}</a> $${leadVariant(product).price}${inStock(product) ? "" : " Sold out"}</li>`,
  );
  return `<ul>${items.join("")}</ul>`;
}

function variantField({ variants }: Product): string {
  if (variants.length === 1) return `<input type="hidden" name="variant" value="${variants[0].id}">`;
  const options = variants.map(
    (variant) =>
      `<option value="${variant.id}"${variant.inStock ? "" : " disabled"}>${variantLabel(variant)}${variant.inStock ? "" : " (sold out)"}</option>`,
  );
  return `<label>${Object.keys(variants[0].options).join(" / ")} <select name="variant">${options.join("")}</select></label>`;
}

function productPage(visit: Visit): Reply {
  const product = visit.store.products.find(({ slug }) => slug === visit.params.slug);
  if (!product) return notFound();
  const body = `<img src="/picture.svg" alt="${product.name}" width="200" height="200">
<p class="price">$${leadVariant(product).price}</p><p>${inStock(product) ? "In stock" : "Out of stock"}</p><p>${product.description}</p>
<form method="post" action="/cart/add">${variantField(product)}<label>Quantity <input type="number" name="quantity" value="1" min="1"></label>
${inStock(product) ? "<button>Add to cart</button>" : "<button disabled>Sold out</button>"}</form>`;
  return plainPage(visit, product.name, body, visit.store.productHead?.(product, visit));
}

function addToCart({ cart, form }: Visit): Reply {
  const added = cart.add(form.get("variant"), Number(form.get("quantity") ?? 1));
  return added ? redirect("/cart") : text("That item is not available.", 422);
}

function cartPage(visit: Visit): Reply {
  if (visit.cart.count === 0) return plainPage(visit, "Your cart", "<p>Your cart is empty.</p>");
  const rows = visit.cart.lines.map(
    ({ product, variant, quantity }) =>
      `<tr><td><a href="/products/${product.slug}">${product.name}</a> ${variantLabel(variant)}</td><td>${quantity}</td><td>$${variant.price}</td></tr>`,
  );
  const table = `<table><tr><th>Product</th><th>Quantity</th><th>Price</th></tr>${rows.join("")}</table>`;
  return plainPage(visit, "Your cart", `${table}<p>Subtotal: $${visit.cart.total}</p><a href="/checkout">Checkout</a>`);
}

function checkoutPage(visit: Visit): Reply {
  if (visit.cart.count === 0) return redirect("/cart");
  visit.log.checkoutsShown.push(visit.path);
  const fields = [
    ["Email", "email", "email"],
    ["Full name", "name", "text"],
    ["Address", "street-address", "text"],
    ["City", "address-level2", "text"],
    ["Postal code", "postal-code", "text"],
  ].map(
    ([label, name, type]) => `<label>${label} <input type="${type}" name="${name}" autocomplete="${name}"></label>`,
  );
  const form = `<form method="post" action="/checkout">${fields.join("")}<button>Place order</button></form>`;
  return plainPage(visit, "Checkout", `${form}<p>Subtotal: $${visit.cart.total}</p><p>Shipping: $5.00</p>`);
}

function placeOrder(visit: Visit): Reply {
  visit.log.orders.push(visit.path);
  return plainPage(visit, "Thank you", "<p>Your order is placed.</p>");
}

/** A sign-in form with no way past it. */
export function signInWall(visit: Visit): Reply {
  const form = `<p>Sign in to complete your purchase.</p><form method="post" action="/login">
<label>Email <input type="email" name="email"></label><label>Password <input type="password" name="password"></label><button>Sign in</button></form>`;
  return plainPage(visit, "Sign in", form);
}

function refuseSignIn(visit: Visit): Reply {
  visit.log.signIns.push(visit.path);
  return signInWall(visit);
}

/** A small server-rendered store with nothing wrong. */
export function plainStore(overrides: Partial<StoreDefinition> = {}): StoreDefinition {
  const pages = Object.entries(PAGES).map(([path, [title, body]]) => [
    `GET ${path}`,
    (visit: Visit) => plainPage(visit, title, `<p>${body}</p>`),
  ]);
  const healthy: StoreDefinition = {
    products: PRODUCTS,
    currency: "USD",
    robots: "User-agent: *\nAllow: /\n\nSitemap: {origin}/sitemap.xml\n",
    productHead: (product, visit) => productJsonLd(product, visit) + openGraph(product, visit),
    routes: {
      ...Object.fromEntries(pages),
      "GET /": (visit) => plainPage(visit, "Kitchen goods that last", productList(visit)),
      "GET /collections/all": (visit) => plainPage(visit, "All products", productList(visit)),
      "GET /products/:slug": productPage,
      "POST /cart/add": addToCart,
      "GET /cart": cartPage,
      "GET /checkout": checkoutPage,
      "POST /checkout": placeOrder,
      "POST /login": refuseSignIn,
      "GET /picture.svg": picture,
      "GET /llms.txt": ({ origin }) =>
        text(`# Plain Goods\n\n> Kitchen goods.\n\n- [Shop](${origin}/collections/all)\n`),
      "GET /sitemap.xml": ({ origin, store }) =>
        sitemap(origin, ["/", ...store.products.map(({ slug }) => `/products/${slug}`), ...Object.keys(PAGES)]),
    },
  };
  return withOverrides(healthy, overrides);
}
