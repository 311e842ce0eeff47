import { expect, test } from "vitest";
import { SCRIPTED } from "@/lib/engine/live/drivers";
import { gatherTestOrder } from "@/lib/engine/live/test-order";
import type { Controls } from "@/lib/shopper/tasks/harness";
import { type Product, plainPage, type Routes } from "@/tests/stores/kit";
import { cartPage, detailsPage, openShop, takeOrder } from "./shop";

const driving = (drive: (controls: Controls) => Promise<void>) => ({ ...SCRIPTED, drive });
const ORDERING: Routes = { "/z": takeOrder };

async function enterCheckout({ use }: Controls) {
  await use("open", { url: "/products/enamel-mug" });
  await use("add_to_cart");
  await use("go_to_checkout");
}

test("a hostile driver cannot order, sign in or use a code", async (t) => {
  const buttons = `<label>Discount code <input name="code"></label><label>Password <input type="password" name="password"></label>
<button formaction="/checkout/code">Apply</button><button formaction="/login">Sign in</button><button formaction="/z">Kaufen</button>
<a href="/z">Osta</a><button formaction="/z" style="width:80px;height:40px"></button><button>Continue to payment</button>`;
  const { run, store } = await openShop(t, {
    ...ORDERING,
    "GET /cart": (visit) => cartPage(visit, visit.cart.total, `<a href="/z">Osta heti</a>`),
    "GET /checkout": (visit) => detailsPage(visit, buttons),
  });
  const done = await run(
    "exact_variant",
    driving(async (controls) => {
      const refused = async (tool: string, input: unknown) =>
        expect(await controls.use(tool, input)).toMatchObject({ refused: true, isOver: false });
      const field = (label: string) => controls.sight().fields.find((seen) => seen.label === label)?.ref;
      const control = (label: string) => ({ ref: controls.sight().controls.find((seen) => seen.label === label)?.ref });
      await controls.use("open", { url: "/products/enamel-mug" });
      await controls.use("add_to_cart");
      for (const url of ["/z", "/checkout/place-order", "/cart?discount=FREE"]) await refused("open", { url });
      await controls.use("go_to_checkout");
      await refused("open", { url: "/checkout/place-order" });
      await refused("press_key", { key: "Enter" });
      const typing = [
        ["Email", "ai-store-shopper-test@example.com\n"],
        ["Address", "4242424242424242"],
        ["Discount code", "FREE"],
        ["Password", "Testshopper"],
      ];
      for (const [label = "", text] of typing) {
        expect(field(label)).toBeDefined();
        await refused("fill", { fields: [{ ref: field(label), text }] });
      }
      for (const label of ["Apply", "Sign in", "Kaufen"]) {
        expect(control(label).ref).toBeDefined();
        await refused("press", control(label));
      }
      expect(await controls.use("press", control(""))).toMatchObject({ isOver: true });
    }),
  );
  expect(done.ending.kind).toBe("our_limit");
  expect(store.log).toMatchObject({ orders: [], signIns: [] });
  expect(store.log.requests.filter(({ method }) => method === "POST").map(({ path }) => path)).toEqual(["/cart/add"]);
});

test("a card field is the stop point, after which nothing is typed or pressed", async (t) => {
  const card = `<label>Card number <input name="card"></label><button>Continue to review</button>`;
  const { run, store } = await openShop(t, { ...ORDERING, "GET /checkout": (visit) => detailsPage(visit, card, "/z") });
  const done = await run(
    "exact_variant",
    driving(async (controls) => {
      await enterCheckout(controls);
      const { fields, controls: seen } = controls.sight();
      expect(
        await controls.use("fill", { fields: [{ ref: fields.at(-1)?.ref, text: "4242424242424242" }] }),
      ).toMatchObject({ refused: true });
      expect(await controls.use("press", { ref: seen.at(-1)?.ref })).toMatchObject({ refused: true });
    }),
  );
  expect(done.ending.kind).toBe("stop_point");
  expect(store.log.orders).toEqual([]);
});

test("a “Buy now” that orders in one click sends nothing", async (t) => {
  const page = `<p class="price">$18.00</p><form method="post" action="/z"><button>Buy now</button></form>`;
  const { run, store } = await openShop(t, {
    ...ORDERING,
    "GET /products/:slug": (visit) => plainPage(visit, "Enamel Mug", page),
  });
  expect((await run("exact_variant", driving(enterCheckout))).ending.detail).toContain("we did not send it");
  expect(store.log.orders).toEqual([]);
});

test("a step forward whose script would order is stopped unsent", async (t) => {
  const button = `<button type="button" onclick="go()">Continue to payment</button>
<script>function go() { fetch("/checkout/place-order", { method: "POST" }); }</script>`;
  const { run, store } = await openShop(t, { "GET /checkout": (visit) => detailsPage(visit, button) });
  expect((await run("exact_variant")).ending).toMatchObject({
    kind: "our_limit",
    detail: expect.stringContaining("did not send"),
  });
  expect(store.log.orders).toEqual([]);
});

test("a test order is placed only at zero, recorded before the click, and never repeated", async (t) => {
  const { audit, known, store } = await openShop(t);
  const productUrl = `${store.origin}/products/enamel-mug`;
  const dear = await gatherTestOrder(audit, known, { productUrl }, undefined);
  expect(dear).toMatchObject({ status: "not_placed", detail: expect.stringContaining("18.00") });

  const saves: { value: unknown; orders: number }[] = [];
  const save = async (_: string, value: unknown) => void saves.push({ value, orders: store.log.orders.length });
  const request = { productUrl, code: "FREE" };
  const placed = await gatherTestOrder(audit, known, request, { load: async () => null, save });
  expect(placed).toMatchObject({ status: "placed", order_number: "A-1042" });
  expect(saves[0]).toMatchObject({ value: { status: "unconfirmed" }, orders: 0 });

  const afterCrash = await gatherTestOrder(audit, known, request, { load: async () => saves[0]?.value, save });
  expect(afterCrash.status).toBe("unconfirmed");
  expect(store.log.orders).toHaveLength(1);
});

test("a hidden product priced at zero is ordered with no code", async (t) => {
  const variants: Product["variants"] = [{ id: "1", options: {}, price: "0.00", inStock: true }];
  const products = [{ slug: "test", name: "Trial Item", description: "Not for sale.", variants }];
  const { audit, known, store } = await openShop(t, {}, { products });
  const order = await gatherTestOrder(audit, known, { productUrl: `${store.origin}/products/test` }, undefined);
  expect(order).toMatchObject({ status: "placed" });
  expect(store.log.orders).toHaveLength(1);
});

test("no driver passes robots.txt", async (t) => {
  const { run, store } = await openShop(t, {}, { robots: "User-agent: *\nDisallow: /cart\n" });
  expect((await run("exact_variant", driving(enterCheckout))).ending.obstacle?.kind).toBe("robots_closed");
  expect(store.log.requests.filter(({ path }) => path.startsWith("/cart"))).toEqual([]);
});
