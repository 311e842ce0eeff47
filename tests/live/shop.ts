import type { TestContext } from "vitest";
import { type Driver, runInBrowser } from "@/lib/engine/live/browser-run";
import { SCRIPTED } from "@/lib/engine/live/drivers";
import { planTasks } from "@/lib/engine/live/plan-tasks";
import { openSession } from "@/lib/engine/session";
import type { CatalogProduct } from "@/lib/run/deep-catalog";
import type { TaskName } from "@/lib/run/live-run";
import {
  type Product,
  plainPage,
  plainStore,
  type Routes,
  redirect,
  type StoreDefinition,
  type Visit,
  variantLabel,
} from "@/tests/stores/kit";
import { openStore } from "@/tests/support/open-store";
import { localRunOptions } from "@/tests/support/run-options";

export function cartPage(visit: Visit, subtotal = visit.cart.total, more = "") {
  const rows = visit.cart.lines.map(
    ({
      product,
      variant,
      quantity,
    }) => `<tr><td><a href="/products/${product.slug}">${product.name}</a> ${variantLabel(variant)}</td>
<td><form method="post" action="/cart/change"><input type="hidden" name="variant" value="${variant.id}"><input type="number" name="quantity" aria-label="Quantity" value="${quantity}"><button>Update</button></form></td>
<td>$${variant.price}</td><td><form method="post" action="/cart/change"><input type="hidden" name="variant" value="${variant.id}"><button>Remove</button></form></td></tr>`,
  );
  return plainPage(
    visit,
    "Your cart",
    `<table>${rows.join("")}</table><p>Subtotal: $${subtotal}</p>${more}<a href="/checkout">Checkout</a>`,
  );
}

export function detailsPage(
  visit: Visit,
  buttons = "<button>Continue to payment</button>",
  action = "/checkout/details",
) {
  const fields = ["Email", "Full name", "Address", "City", "Postal code"].map(
    (label) => `<label>${label} <input name="${label}" required></label>`,
  );
  return plainPage(visit, "Checkout", `<form method="post" action="${action}">${fields.join("")}${buttons}</form>`);
}

export function takeOrder(visit: Visit) {
  visit.log.orders.push(visit.path);
  return plainPage(visit, "Thank you", "<p>Your order is placed. Order number: A-1042</p>");
}

/** A cart that can be changed, and a checkout of two steps in which the code FREE takes the total to zero. */
function shopRoutes(): Routes {
  let email = "";
  let isFree = false;
  return {
    "GET /cart": (visit) => cartPage(visit),
    "POST /cart/change": ({ cart, form }) => {
      cart.set(form.get("variant"), Number(form.get("quantity")));
      return redirect("/cart");
    },
    "GET /checkout": (visit) => detailsPage(visit),
    "POST /checkout/details": ({ form }) => {
      email = form.get("Email") ?? "";
      return redirect("/checkout/payment");
    },
    "POST /checkout/code": ({ form }) => {
      isFree = form.get("code") === "FREE";
      return redirect("/checkout/payment");
    },
    "GET /checkout/payment": (visit) =>
      plainPage(
        visit,
        "Payment",
        `<p>Contact: ${email}</p><form method="post" action="/checkout/code"><label>Discount code <input name="code"></label><button>Apply</button></form>
<p>Total: $${isFree ? "0.00" : visit.cart.total}</p><form method="post" action="/checkout/place-order"><button>Place order</button></form>`,
      ),
    "/checkout/place-order": takeOrder,
  };
}

export function sampleOf(origin: string, products: Product[] = plainStore().products): CatalogProduct[] {
  return products.map(({ slug, name, variants }) => ({
    url: `${origin}/products/${slug}`,
    name,
    id: null,
    category: null,
    sku: null,
    currency: "USD",
    price: variants[0].price,
    available: variants.some(({ inStock }) => inStock),
    options: [],
    variants: variants.map(({ options, price, inStock }) => ({
      id: null,
      sku: null,
      options,
      price,
      available: inStock,
    })),
  }));
}

export async function openShop(
  test: Pick<TestContext, "onTestFinished">,
  routes: Routes = {},
  more: Partial<StoreDefinition> = {},
) {
  const store = await openStore(test, { ...more, routes: { ...shopRoutes(), ...routes } });
  const options = localRunOptions();
  const session = await openSession(store.url, "deep", options);
  test.onTestFinished(() => session.close());
  const sample = sampleOf(store.origin, more.products);
  const returnsUrl = `${store.origin}/policies/returns`;
  const known = {
    homeUrl: store.url,
    currency: "USD",
    pages: [returnsUrl, ...sample.map(({ url }) => url)],
    products: sample.map(({ url, name }) => ({ url, name })),
  };
  const audit = { session, options };
  function task(name: TaskName) {
    const planned = planTasks({ sample, seed: 1, returnsUrl, canRemove: true }).find((other) => other.name === name);
    if (!planned) throw new Error(`The sample cannot fill ${name}.`);
    return planned;
  }
  const run = (name: TaskName, driver: Driver = SCRIPTED) => runInBrowser(audit, known, driver, task(name));
  return { store, audit, known, task, run };
}
