import fc from "fast-check";
import { expect, test } from "vitest";
import { robotsChange } from "@/lib/checks/fixes/robots-change";
import { OUR_TOKEN, parseRobots } from "@/lib/robots";
import { answer, PRODUCT_URL, productHtml, productTried, robots, scanned } from "@/tests/checks/evidence";

const BOTS = [OUR_TOKEN, "PerplexityBot", "GPTBot", "Googlebot"];
const PATTERNS = [
  "",
  "/",
  "/cart",
  "/cart/",
  "/checkout",
  "/checkout/",
  "/admin",
  "/products",
  "/products/",
  "/products/secret",
  "/*?",
  "/*?sort=",
  "/*.json$",
  "/*/private",
  "/c",
];
const PROBES = [
  "/",
  "/admin",
  "/admin/cart",
  "/cartography",
  "/checkouts",
  "/contact",
  "/cart",
  "/cart/add",
  "/cart?x=1",
  "/checkout",
  "/checkout/2",
  "/search?q=1",
  "/products-old",
  "/products/kettle",
  "/products/mug",
  "/products/secret",
  "/products/mug?sort=up",
  "/products/mug.json",
  "/products/private",
  "/products/mug/private",
];

const rule = fc
  .tuple(fc.constantFrom("Disallow", "Disallow", "Allow"), fc.constantFrom(...PATTERNS))
  .map(([field, path]) => `${field}: ${path}`);
const group = fc
  .tuple(fc.subarray(["*", ...BOTS], { minLength: 1, maxLength: 2 }), fc.array(rule, { maxLength: 4 }))
  .map(([agents, rules]) => [...agents.map((agent) => `User-agent: ${agent}`), ...rules].join("\n"));
const anyFile = fc.array(group, { minLength: 1, maxLength: 4 }).map((groups) => groups.join("\n\n"));

function applied(text, agent, openings) {
  const before = parseRobots(text);
  const after = parseRobots(`${text}\n${robotsChange(text, [{ agent, openings }])}`);
  for (const { url } of openings) expect(after.isAllowed(agent, url), url).toBe(true);
  for (const bot of [...BOTS, "AnyOtherBot"].filter((other) => other !== agent)) {
    expect(PROBES.filter((path) => after.isAllowed(bot, path) !== before.isAllowed(bot, path))).toEqual([]);
  }
  return {
    before,
    opened: PROBES.filter((path) => after.isAllowed(agent, path) && !before.isAllowed(agent, path)),
    after,
  };
}

test("opening the cart changes nothing for another bot, and nothing outside the cart and checkout", () => {
  fc.assert(
    fc.property(anyFile, (text) => {
      const { before, after, opened } = applied(
        text,
        OUR_TOKEN,
        ["/cart/add", "/cart", "/checkout"].map((url) => ({ kind: "purchase", url })),
      );
      expect(opened.filter((path) => !/^\/(cart|checkout)($|[/?])/.test(path))).toEqual([]);
      expect(PROBES.filter((path) => before.isAllowed(OUR_TOKEN, path) && !after.isAllowed(OUR_TOKEN, path))).toEqual(
        [],
      );
    }),
  );
});

test("opening the products lifts only the rules that closed this product, and only in its folder", () => {
  fc.assert(
    fc.property(anyFile, (text) => {
      const { before, opened } = applied(text, "PerplexityBot", [
        { kind: "page", url: "/" },
        { kind: "product", url: "/products/kettle" },
      ]);
      expect(opened.filter((path) => path !== "/" && !path.startsWith("/products/"))).toEqual([]);
      for (const { allow, path } of before.groupsFor("PerplexityBot").flatMap(({ rules }) => rules)) {
        const alone = parseRobots(`User-agent: *\nDisallow: ${path}`);
        if (allow || !alone.isAllowed("x", "/products/kettle")) continue;
        expect(opened.filter((probe) => !alone.isAllowed("x", probe))).toEqual([]);
      }
    }),
  );
});

test("admitting Claude's search leaves its training crawler out", () => {
  const text =
    "User-agent: *\nDisallow: /admin\nCrawl-delay: 2\n\nUser-agent: ClaudeBot\nUser-agent: Claude-SearchBot\nDisallow: /";
  const [fix] = scanned(robots(text)).generated_fixes;
  expect(fix.content.match(/^User-agent: .*/gm)).toEqual(["User-agent: Claude-SearchBot"]);
  expect(scanned(robots(`${text}\n${fix.content}`)).overall_score).toBe(100);
});

test.each([
  [
    "Magento",
    "Disallow: /checkout/\nDisallow: /*?",
    "/checkout/cart/add/uenc/aGk/product/12/",
    ["/checkout/", "/checkout/cart/add/product/99/"],
    "/search?q=1",
  ],
  [
    "WooCommerce",
    "Disallow: /*?add-to-cart=\nDisallow: /*?*add-to-cart=\nDisallow: /wp-admin/",
    "/?add-to-cart=7",
    ["/?add-to-cart=8"],
    "/wp-admin/?add-to-cart=7",
  ],
  [
    "BigCommerce",
    "Disallow: /cart.php\nDisallow: /checkout\nDisallow: /account.php",
    "/cart.php",
    ["/cart.php?action=add", "/checkout"],
    "/account.php",
  ],
  [
    "PrestaShop",
    "Disallow: /*controller=cart\nDisallow: /*controller=history",
    "/index.php?controller=cart",
    ["/index.php?controller=cart&add=1"],
    "/index.php?controller=history",
  ],
])("%s's default", (_, rules, action, open, closed) => {
  const text = `User-agent: *\n${rules}`;
  const page = productTried(
    answer(
      PRODUCT_URL,
      productHtml({ form: `<form method="post" action="${action}"><button>Add to cart</button></form>` }),
    ),
  );
  const fix = scanned({ ...robots(text), ...page }).generated_fixes.find(({ cures }) =>
    cures.includes("cart_path_open"),
  );
  const changed = `${text}\n${fix.content}`;
  expect(scanned({ ...robots(changed), ...page }).check("cart_path_open").result).toBe("pass");
  expect([...open, closed].map((path) => parseRobots(changed).isAllowed(OUR_TOKEN, path))).toEqual([
    ...open.map(() => true),
    false,
  ]);
});

test("no change is offered where added lines would not be read", () => {
  const text = `User-agent: *\nDisallow: /cart\n${"# padding\n".repeat(60_000)}`;
  expect(robotsChange(text, [{ agent: OUR_TOKEN, openings: [{ kind: "purchase", url: "/cart" }] }])).toBeNull();
});
