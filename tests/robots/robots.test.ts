import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OUR_TOKEN, ourTokens, parseRobots, ROBOTS_MAX_BYTES } from "@/lib/robots";

const forAll = (...lines) => parseRobots(["User-agent: *", ...lines].join("\n"));

describe("groups", () => {
  test("an unknown line inside a group does not end it", () => {
    expect(forAll("Content-Signal: search=yes", "Disallow: /basket").isAllowed("AnyBot", "/basket")).toBe(false);
  });

  test("a named group replaces the one for *", () => {
    const robots = parseRobots("User-agent: ChatGPT-User\nDisallow: /account\n\nUser-agent: *\nDisallow: /p/");
    expect(robots.isAllowed("ChatGPT-User", "/p/kettle")).toBe(true);
    expect(robots.isAllowed("OtherBot", "/p/kettle")).toBe(false);
  });

  test("groups for one token are merged, in any letter case", () => {
    const robots = parseRobots(
      "User-agent: foobot\nDisallow: /a\nUser-agent: Bar\nDisallow: /\nUser-agent: FOOBOT/2.1\nDisallow: /b",
    );
    expect(["/a", "/b", "/c"].map((path) => robots.isAllowed("FooBot", path))).toEqual([false, false, true]);
  });

  test("a token is matched whole", () => {
    const robots = parseRobots("User-agent: Applebot\nDisallow: /\nUser-agent: AI2Bot\nDisallow: /");
    expect(["Applebot-Extended", "AI", "Applebot"].map((token) => robots.names(token))).toEqual([false, false, true]);
  });

  test("bots named in the same group as * are not banned by that", () => {
    const robots = parseRobots("User-agent: GPTBot\nUser-agent: *\nDisallow: /config");
    expect(robots.decide("gptbot", "/")).toEqual({ allowed: true, rule: null, group: "GPTBot" });
  });

  test("an empty Disallow opens everything to its group", () => {
    expect(parseRobots("User-agent: Foo\nDisallow:\nUser-agent: *\nDisallow: /").isAllowed("Foo", "/x")).toBe(true);
  });

  test("a decision names its line and group, or that no group applies", () => {
    const robots = parseRobots("# shop\r\nUser-agent: Foo\r\nAllow: /\r\nDisallow: /cart # private\r\n");
    expect(robots.decide("Foo", "https://shop.example/cart?x=1")).toEqual({
      allowed: false,
      rule: { line: 4, text: "Disallow: /cart" },
      group: "Foo",
    });
    expect(robots.decide("Bar", "/cart")).toEqual({ allowed: true, rule: null, group: null });
  });

  test("a crawl delay belongs to the agents above it", () => {
    const robots = parseRobots(
      "User-agent: Slow\nCrawl-delay: 10\nUser-agent: *\nDisallow: /x\nUser-agent: Foo\nCrawl-delay: 0.5",
    );
    expect(["Slow", "Other", "Foo"].map((token) => robots.crawlDelay(token))).toEqual([10, null, 0.5]);
  });

  test("sitemaps are listed once, wherever they stand", () => {
    expect(
      forAll("SITEMAP: https://a.example/s.xml", "Disallow: /x", "sitemap:https://a.example/s.xml").sitemaps,
    ).toEqual(["https://a.example/s.xml"]);
  });
});

test("our former names count up to the end of November 2026", () => {
  const robots = parseRobots("User-agent: TitanCheck\nAllow: /\nUser-agent: *\nDisallow: /");
  expect(robots.isAllowed(ourTokens(new Date("2026-11-30T23:59:59Z")), "/")).toBe(true);
  expect(ourTokens(new Date("2026-12-01T00:00:00Z"))).toEqual([OUR_TOKEN]);
});

describe("matching", () => {
  test.each([
    ["/café", "/caf%c3%a9", false],
    ["/caf%C3%A9", "https://shop.example/café", false],
    ["/%62az", "/baz", false],
    ["/a%2Fb", "/a/b", true],
    ["/file-%2A.html", "/file-*.html", false],
    ["/file-%2A.html", "/file-1.html", true],
    ["/*?*add-to-cart=", "/shop?x=1&add-to-cart=5", false],
    ["/*?q[]=", "/s?q%5B%5D=1", false],
    ["/a$", "/a#top", false],
    ["/?", "https://shop.example?x", false],
    ["/", "/robots.txt", true],
  ])("Disallow: %s and %s", (rule, path, allowed) => {
    expect(forAll(`Disallow: ${rule}`).isAllowed("Foo", path)).toBe(allowed);
  });

  test("fifty stars against a long path, which would never end by backtracking", () => {
    const robots = forAll(`Disallow: /${"*a".repeat(50)}*b$`);
    expect(robots.isAllowed("Foo", `/${"a".repeat(2000)}`)).toBe(true);
    expect(robots.isAllowed("Foo", `/${"a".repeat(2000)}b`)).toBe(false);
  });

  test("agrees with a regular expression", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^\/[ab/*]{0,6}\$?$/), fc.stringMatching(/^\/[ab/]{0,8}$/), (rule, path) => {
        const closed = new RegExp(`^${rule.replaceAll("*", ".*")}`).test(path);
        expect(forAll(`Disallow: ${rule}`).isAllowed("Foo", path)).toBe(!closed);
      }),
      { numRuns: 2000 },
    );
  });

  test("the order of rules changes nothing", () => {
    const rules = fc.array(fc.stringMatching(/^(Allow|Disallow): \/[ab*]{0,3}$/));
    fc.assert(
      fc.property(rules, fc.stringMatching(/^\/[ab]{0,4}$/), (lines, path) => {
        expect(forAll(...lines.toReversed()).isAllowed("Foo", path)).toBe(forAll(...lines).isAllowed("Foo", path));
      }),
    );
  });
});

describe("files as people save them", () => {
  const text = "User-agent: *\r\nDisallow: /café\r\n";

  test.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(text, "utf16le")],
    ["Latin-1", Buffer.from(text, "latin1")],
    ["Latin-1 in a comment only", Buffer.concat([Buffer.from("# été\n", "latin1"), Buffer.from(text)])],
    ["lone CR, capitals", "USER-AGENT: *\rDISALLOW: /café"],
  ])("%s", (_, file) => {
    const robots = parseRobots(file);
    expect([robots.isAllowed("Foo", "/caf%C3%A9"), robots.isAllowed("Foo", "/cafe")]).toEqual([false, true]);
  });

  test("only the first 500 KiB count, and a rule cut by the limit is dropped", () => {
    const head = "User-agent: *\nDisallow: /early\n#";
    const robots = parseRobots(`${head.padEnd(ROBOTS_MAX_BYTES - 12, "x")}\nDisallow: /late\n`);
    expect(["/early", "/late", "/"].map((path) => robots.isAllowed("Foo", path))).toEqual([false, true, true]);
  });

  test("any bytes can be read", () => {
    fc.assert(fc.property(fc.uint8Array(), fc.string(), (bytes, path) => parseRobots(bytes).isAllowed("Foo", path)));
  });

  test("something that is neither text nor bytes is refused by name", () => {
    expect(() => parseRobots(undefined)).toThrow(/string or as bytes/);
  });
});
