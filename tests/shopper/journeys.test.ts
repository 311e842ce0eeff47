import { describe, expect, it } from "vitest";
import { runWalk } from "@/lib/engine/walk";
import { plainPage, redirect } from "@/tests/stores/kit";
import { openStore } from "@/tests/support/open-store";
import { localRunOptions } from "@/tests/support/run-options";

async function walk(test, path, options = {}, overrides = {}) {
  const store = await openStore(test, overrides);
  const { run } = await runWalk(store.origin + path, localRunOptions(options));
  return { run, log: store.log };
}

describe.concurrent("a named product is the test", () => {
  it("and is the one bought", async (test) => {
    const { run, log } = await walk(test, "/products/linen-apron");
    expect([run.verdict.checkout, log.cart.map(({ product }) => product)]).toEqual(["reached", ["linen-apron"]]);
  });

  it("so no other stands in when its add is dead", async (test) => {
    const dead = (visit) => plainPage(visit, "Tea Towel", `<p>$9.00</p><button type="button">Add to cart</button>`);
    const { run, log } = await walk(test, "/products/towel", {}, { routes: { "GET /products/towel": dead } });
    expect(run).toMatchObject({
      product: { name: "Tea Towel" },
      journey: { stop: { kind: "no_effect", products: 1 } },
    });
    expect(log.adds).toEqual([]);
  });

  it.for([
    ["/products/typo", "answered 404"],
    ["/products/copper-kettle", "sold out"],
  ])("and %s leaves the store untested", async ([path, cause], test) => {
    const { run, log } = await walk(test, path);
    expect(run).toMatchObject({ status: "partial", verdict: { checkout: "not_tested" } });
    expect([run.journey.stop.detail.includes(cause), log.adds]).toEqual([true, []]);
  });
});

describe.concurrent("a named variant", () => {
  it("is chosen in any letter case, on a phone too", async (test) => {
    const { log } = await walk(test, "/products/linen-apron", { variant: { size: "l" }, device: "phone" });
    expect(log.cart).toMatchObject([{ variant: "203", quantity: 1 }]);
  });

  it("that does not exist is not tested, and those that do are listed", async (test) => {
    const { run, log } = await walk(test, "/products/linen-apron", { variant: { Size: "XXL" } });
    expect(run.journey.stop.detail).toMatch(/no variant “Size: XXL”.*M, L/);
    expect([run.verdict.checkout, log.adds]).toEqual(["not_tested", []]);
  });
});

describe.concurrent("behind a storefront password", () => {
  const locked = {
    before: ({ path, cookies }) =>
      cookies.open || /^\/(password|robots)/.test(path) ? undefined : redirect("/password"),
    routes: {
      "GET /password": () => ({
        status: 200,
        headers: { "content-type": "text/html" },
        body: `<h1>Opening soon</h1><form method="post"><label>Enter store using password <input type="password" name="password"></label><button>Enter</button></form>`,
      }),
      "POST /password": ({ form }) =>
        form.get("password") === "sesame"
          ? { status: 303, headers: { location: "/", "set-cookie": "open=1; Path=/" } }
          : redirect("/password"),
    },
  };

  it("the right one lets the walk in", async (test) => {
    const { run } = await walk(test, "/", { wayIn: { storefrontPassword: "sesame" } }, locked);
    expect(run.verdict.checkout).toBe("reached");
  });

  it("a wrong one is named as the cause, with no grade", async (test) => {
    const { run } = await walk(test, "/", { wayIn: { storefrontPassword: "barley" } }, locked);
    expect(run).toMatchObject({ grade: null, journey: { stop: { detail: expect.stringMatching(/refused/) } } });
  });
});
