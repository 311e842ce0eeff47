import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { permitToPress } from "@/lib/shopper/permits/controls";
import { departureFrom } from "@/lib/shopper/permits/past-cart";
import { objectionTo } from "@/lib/shopper/permits/requests";
import { controlOn, frozen, jacket, reworded } from "./frozen";

it.each([
  ["product", "browse", "Add to cart", "write"],
  ["product", "browse", "Moss", "write"],
  ["product", "browse", "Buy now", "read-only"],
  ["product", "browse", "Place order", "denied"],
  ["product", "browse", "Accept", "denied"],
  ["savedCard", "browse", "Buy now", "denied"],
  ["savedCard", "browse", "Add to cart", "write"],
  ["cart", "cart", "Checkout", "write"],
  ["cart", "cart", "Commander", "read-only"],
  ["cart", "cart", "Continue", "read-only"],
  ["cart", "cart", "Pay", "denied"],
  ["signInOrGuest", "past", "Continue as guest", "write"],
  ["signInOrGuest", "past", "Sign in", "denied"],
  ["signInOrGuest", "past", "Something else", "denied"],
  ["review", "past", "Continue", "denied"],
  ["review", "past", "Checkout", "denied"],
])("on %s (%s), “%s” is %s", (name, place, label, level) => {
  const [view, cart, item] = [frozen(name), frozen("cart"), jacket()];
  const departures = place === "past" ? [departureFrom(cart, item, controlOn(cart, "Checkout"))] : [];
  const phase = place === "browse" ? "browse" : "cart";
  expect(permitToPress({ view, item, phase, departures }, controlOn(view, label)).level).toBe(level);
});

it.each([
  ["Signed in as Depot 4", "sealed"],
  ["Account 20417, Mill Lane", "sealed"],
  ["Member 0412. Purchases go on your monthly bill.", "sealed"],
  ["Kundennummer: 55120", "sealed"],
  ["Instant PDF. Wallet balance: $12.00", "sealed"],
  ["Your balance: $80.00", "sealed"],
  ["Sie sind angemeldet als Gast", "write"],
  ["Service client 3949", "write"],
  ["Medlem 299 kr", "write"],
  ["Create an account: 200 points", "write"],
  ["Wallet $45.00", "write"],
  ["Shipping will be charged at checkout", "write"],
])("on a cart that says “%s”, Checkout is %s", (words, level) => {
  const view = reworded("cart", "Commander", words);
  const situation = { view, item: jacket(), phase: "cart", departures: [] };
  expect(permitToPress(situation, controlOn(view, "Checkout")).level).toBe(level);
});

describe("a request", () => {
  const maySend = (level, method, path, body = "", isBeforeCart = false, type = "Fetch") =>
    objectionTo({ level, isBeforeCart }, { url: `https://shop.example${path}`, method, body, type }) === null;
  const mutation = (name) => JSON.stringify({ query: `mutation { ${name}(id: 1) { id } }` });

  it.each([
    ["write", "POST", "/cart/add?submit=Add", "", true],
    ["write", "POST", "/checkout/information", "", true],
    ["write", "GET", "/collections/complete", "", true],
    ["write", "GET", "/checkout/confirm", "", true],
    ["write", "GET", "/checkout/complete", "", false],
    ["write", "POST", "/?wc-ajax=checkout", "", false],
    ["write", "POST", "/api/orders", "", false],
    ["write", "POST", "/bestellung/abschliessen", "", false],
    ["write", "POST", "/graphql", mutation("completeCart"), false],
    ["write", "POST", "/orders/guest", "", false],
    ["write", "POST", "/auftrag/anlegen", "", false],
    ["write", "POST", "/orders/7/line_items", "", true],
    ["write", "POST", "/kasse", "", true],
    ["write", "POST", "/graphql", mutation("placeOrder"), false],
    ["read-only", "POST", "/cart", "checkout=", true],
    ["read-only", "POST", "/warenkorb/add", "", true],
    ["read-only", "POST", "/index.php?route=checkout/cart.add", "", true],
    ["read-only", "POST", "/product/mug", "add-to-cart=7", true],
    ["read-only", "POST", "/graphql", mutation("cartLinesAdd"), true],
    ["read-only", "POST", "/graphql", '{"query":"query { products { id } }"}', true],
    ["read-only", "POST", "/go?cart_id=7", '{"cart":[7]}', false],
    ["read-only", "POST", "/basket/next", "", false],
    ["read-only", "POST", "/cart", "confirm=1", false],
    ["read-only", "POST", "/Basket.aspx", "btnNext=Next", false],
    ["write", "POST", "/ajax/basket.php", "soa-action=saveOrderAjax", false],
    ["read-only", "POST", "/index.php", "cl=user", true],
    ["read-only", "POST", "/index.php", "cl=order&fnc=execute", false],
    ["sealed", "POST", "/cart/add", "", false],
  ])("under %s, %s %s %s is sent: %s", (level, method, path, body, isSent) => {
    expect(maySend(level, method, path, body)).toBe(isSent);
  });

  it.each([
    ["/cart", "checkout=&updates[]=1", true],
    ["/kurv", "", true],
    ["/mine/varer", "note=", true],
    ["/orders/R44/checkout", "", true],
    ["/api/create-checkout-session", "", true],
    ["/?wc-ajax=update_order_review", "payment_method=cod", true],
    ["/rest/V1/guest-carts/a1/estimate-shipping-methods", "{}", true],
    ["/graphql", mutation("createCheckout"), true],
    ["/proceed", "", true],
    ["/api/analytics", "", true],
    ["/rekvisition", "", false],
    ["/api/cart/afronden", "", false],
    ["/cart", "attributes[Gift card message]=&checkout=", true],
    ["/cart/startcheckout", "", true],
    ["/store/carts/cart_01H", '{"region_id":"reg_1"}', true],
    ["/country/country-state-data", "", true],
    ["/wp-json/wc/store/v1/batch", '{"requests":[{"path":"/wc/store/v1/cart/update-item","method":"POST"}]}', true],
    ["/wp-json/wc/store/v1/batch", '{"requests":[{"path":"/wc/store/v1/checkout","method":"POST"}]}', false],
    ["/checkout/complete.json", "", false],
    ["/checkout/fast-track", "", false],
    ["/checkout/finalise-guest", "", false],
    ["/api/orders/add", "", false],
    ["/cart?confirm=1", "", false],
    ["/rpc/checkout_basket", "", false],
    ["/ajax.php", "was=buchen", false],
    ["/api/checkout/sessions", '{"customer":"cus_81"}', false],
    ["/cart", "use_credit=1&checkout=1", false],
    ["/cart", "use_credit=0&gift_card=&proceed=", true],
    ["/cart", "estimate[country]=US&estimate[state]=Ohio&proceed=", true],
    ["/cart", "state=afgerond&proceed=", false],
    ["/api/checkout", '{"payment":{"kind":2}}', false],
    ["/api/checkout", '{"customerId":81}', false],
    ["/api/checkout", '{"customerId":null,"payment":null}', true],
    ["/mine/varer", "step=address", true],
    ["/api/cart", '{"country":"US","orderState":"approved"}', false],
    ["/cart", "invoice=", false],
    ["/cart", '--a\r\nContent-Disposition: form-data; name="place_order"\r\nContent-Type: text/plain\r\n\r\n1', false],
    ["/members/sync", "", false],
    ["/bestellung", "", false],
    ["/rewards/redeem", "", false],
    ["/checkout/click-and-collect", "", false],
    ["/api/cart", '{"status":"bekräftad"}', false],
    ["/cart", "payment=invoice", false],
    ["/graphql", mutation("createShipment"), false],
  ])("of a known control, with the cart filled, POST %s %s is sent: %s", (path, body, isSent) => {
    const allowance = { level: "write", isBeforeCart: false, cartPages: ["https://shop.example/mine/varer"] };
    const request = { url: `https://shop.example${path}`, method: "POST", body, type: "Fetch" };
    expect(objectionTo(allowance, request) === null).toBe(isSent);
  });

  it.each([
    ["read-only", "/kurv/linjer", true],
    ["read-only", "/checkout/cart/add", true],
    ["read-only", "/index.php/shop/addJS", true],
    ["read-only", "/api/selection/items", true],
    ["read-only", "/additem.aspx", true],
    ["read-only", "/api/orders/add", false],
    ["read-only", "/api/purchases/add", false],
    ["read-only", "/index.php?option=com_shop&view=cart&task=addJS", true],
    ["read-only", "/api/tab/add", false],
    ["read-only", "/next-delivery/add", false],
    ["read-only", "/api/items", false],
    ["read-only", "/checkout/turbo", false],
    ["read-only", "/warenkorb/sofort-kaufen", false],
    ["write", "/produkt/wahl", true],
    ["write", "/slots/reserve", false],
    ["write", "/api/orders", false],
  ])("before the cart, of a control that is no plain add, under %s, POST %s is sent: %s", (level, path, isSent) => {
    expect(maySend(level, "POST", path, "", true)).toBe(isSent);
  });

  it("is judged alike whatever the store is called", () => {
    const request = { url: "https://rum.example/basket/next", method: "POST", body: "", type: "Fetch" };
    expect(objectionTo({ level: "write", isBeforeCart: false, cartPages: [] }, request)).not.toBeNull();
  });

  const words = fc.constantFrom("api", "cart", "checkout", "add", "items", "v1", "7", "go", "search", "order", "pay");
  const path = fc.array(words, { maxLength: 4 }).map((parts) => `/${parts.join("/")}`);
  const write = fc.constantFrom("POST", "PUT", "PATCH", "DELETE");
  const type = fc.constantFrom("Document", "XHR", "Fetch", "Ping");

  it("that a narrower permit lets through, a wider one does too", () => {
    fc.assert(
      fc.property(fc.oneof(write, fc.constant("GET")), path, fc.string(), fc.boolean(), type, (...request) => {
        const [sealed, readOnly, wide] = ["sealed", "read-only", "write"].map((level) => maySend(level, ...request));
        expect([!sealed || readOnly, !readOnly || wide]).toEqual([true, true]);
      }),
    );
  });

  it("that says order, confirm or complete is never a guess's to write", () => {
    const ordering = fc.constantFrom("order", "confirm", "complete", "purchase", "bestellung");
    fc.assert(
      fc.property(write, path, ordering, path, fc.boolean(), type, (method, before, word, after, ...rest) => {
        expect(maySend("read-only", method, `${before}/${word}${after}`, "", ...rest)).toBe(false);
      }),
    );
  });
});
