import { Liquid } from "liquidjs";
import { describe, expect, it } from "vitest";
import { fixCards, formatRun } from "@/lib/report";
import { OUR_TOKEN, parseRobots } from "@/lib/robots";
import { obstacle, productHtml, robots, scanned } from "@/tests/checks/evidence";
import { audited } from "@/tests/deep/evidence";

const MARKS = {
  shopify: "<script>Shopify.theme = {};</script>",
  woocommerce: '<link href="/wp-content/plugins/woocommerce/a.css">',
  prestashop:
    '<script>var prestashop = {"urls":{"pages":{"order":"https:\\/\\/shop.example\\/fr\\/commande"}}};</script>',
  opencart: '<link href="catalog/view/stylesheet/a.css">',
  shopware: '<script src="/bundles/storefront/a.js"></script>',
  "magento-1": '<script>Mage.Cookies.path = "/";</script>',
};
const on = (platform, changes = {}) => scanned({ html: productHtml({ head: MARKS[platform] }), ...changes });
const fixOf = (run, kind) => run.generated_fixes.find((fix) => fix.kind === kind);

describe("product data to paste", () => {
  it.each([
    ["shopify", "liquid"],
    ["woocommerce", "php"],
    ["prestashop", "smarty"],
    ["opencart", "php"],
    ["shopware", "twig"],
  ])("on %s is %s, and holds no one product's values", (platform, language) => {
    const run = on(platform);
    expect([run.platform, fixOf(run, "json-ld").language]).toEqual([platform, language]);
    expect(fixOf(run, "json-ld").content).not.toMatch(/Kettle|45\.00/);
  });

  it("is marked as an example elsewhere, and Magento 1 is not given Magento 2's steps", () => {
    const run = on("magento-1");
    expect([run.platform, fixCards(run)[0].platform]).toEqual(["magento-1", null]);
    expect(formatRun(run, "markdown")).toContain("Example to adapt: Product data");
  });

  it.each([
    ['The "Big" Kettle', 4500, true, "InStock"],
    ["Mug", 1999, false, "OutOfStock"],
  ])("in Liquid describes %s", async (title, price, available, availability) => {
    const variants = [1, 2].map((id) => ({ id, title: `No. ${id}`, price, available }));
    const head = await new Liquid().parseAndRender(fixOf(on("shopify"), "json-ld").content, {
      request: { page_type: "product", origin: "https://shop.example" },
      cart: { currency: { iso_code: "EUR" } },
      product: { title, url: "/products/kettle", description: "<p>Sound.</p>", variants },
    });
    const run = scanned({ html: productHtml({ head, heading: `<h1>${title}</h1>`, price: `€${price / 100}` }) });
    expect(run.product).toMatchObject({ name: title, price: String(price / 100), currency: "EUR", availability });
    expect([run.sections.price_stock, run.check("schema_coverage").measured.malformed_blocks]).toEqual([100, 0]);
  });
});

describe("lines for robots.txt", () => {
  function openedBy(run, text, agent, paths) {
    const lines = run.generated_fixes.filter(({ kind }) => kind === "robots-txt").map(({ content }) => content);
    const after = parseRobots([text, ...lines].join("\n"));
    return paths.filter((path) => after.isAllowed(agent, path));
  }
  const closing = (...paths) => `User-agent: *\n${paths.map((path) => `Disallow: ${path}\n`).join("")}`;

  it("open a checkout that the closed cart kept us from seeing, and no order history", () => {
    const text = closing(
      "/cart",
      "/order",
      "/order-history",
      "/fr/commande",
      "/*controller=order",
      "/*controller=order-slip",
    );
    const wanted = ["/cart", "/order", "/order?step=2", "/fr/commande", "/index.php?controller=order"];
    const paths = [...wanted, "/order-history", "/index.php?controller=order-slip"];
    for (const agent of [OUR_TOKEN, "Claude-User"])
      expect(openedBy(on("prestashop", robots(text)), text, agent, paths)).toEqual(wanted);
  });

  it("open Shopify's policies, and never ask for its checkout to be opened to other agents", () => {
    const text = closing("/cart", "/checkout", "/policies/", "/admin");
    const run = on("shopify", robots(text));
    const paths = ["/policies/shipping-policy", "/checkout", "/admin"];
    expect(openedBy(run, text, OUR_TOKEN, paths)).toEqual(paths.slice(0, 2));
    expect(openedBy(run, text, "Claude-User", ["/checkout"])).toEqual([]);
    expect(fixCards(run).map(({ id }) => id)).not.toContain("admit-shopping-agents");
  });

  it("open every product where each lies under its category", () => {
    const text = `${closing("/admin")}\nUser-agent: PerplexityBot\nDisallow: /\n`;
    const url = "https://shop.example/men/1-kettle.html";
    const [{ exchange }] = scanned().evidence.pages;
    const run = scanned({
      ...robots(text),
      pages: [{ expected: "product", exchange: { ...exchange, url, final_url: url } }],
    });
    expect(openedBy(run, text, "PerplexityBot", ["/women/2-mug.html", "/admin"])).toEqual(["/women/2-mug.html"]);
  });

  it("are the cure for a policy that robots.txt closes", () => {
    const text = closing("/pages/");
    const { run } = audited({ walk: robots(text), topics: { returns: obstacle("robots_closed", "/pages/returns") } });
    expect(fixCards(run).map(({ id }) => id)).toEqual(["open-policies"]);
    expect(openedBy(run, text, "Claude-User", ["/pages/returns", "/pages/secret"])).toEqual(["/pages/returns"]);
  });
});
