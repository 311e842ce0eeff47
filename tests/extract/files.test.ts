import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeBody } from "@/lib/extract/decode";
import { readLlmsTxt } from "@/lib/extract/llms-txt";
import { readRobotsAnswer } from "@/lib/extract/robots-answer";
import { parseSitemap, readSitemap } from "@/lib/extract/sitemap";
import { readUcpManifest } from "@/lib/extract/ucp-manifest";

const SHELL =
  '<!doctype html>\n<html><body><div id="root"></div>\nhttps://shop.example/\n<script src="/app.js"></script>';
const urlset = (...locs) =>
  `<?xml version="1.0"?><urlset>${locs.map((loc) => `<url><loc>${loc}</loc></url>`).join("")}</urlset>`;
const addresses = (count) => Array.from({ length: count }, (_, index) => `https://shop.example/p/${index}`);

describe("decodeBody", () => {
  test.each([
    ["the mark outranks the header", Buffer.from("\ufeffé€"), "text/html; charset=iso-8859-1", "é€"],
    ["ISO 8859-1 means windows-1252", Buffer.from([0xe9, 0x80]), "text/html; charset=ISO-8859-1", "é€"],
    ["the header outranks meta", Buffer.from("<meta charset=koi8-r>é"), 'text/html;charset="utf-8"', "é"],
    ["meta", Buffer.from("<META CHARSET='Shift_JIS'>\x89\x7e", "latin1"), "text/html", "円"],
    [
      "http-equiv",
      Buffer.from('<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">\xf0', "latin1"),
      null,
      "р",
    ],
    ["an XML declaration", Buffer.from('<?xml version="1.0" encoding="ISO-8859-2"?>z\xb3', "latin1"), null, "zł"],
    ["meta in a comment", Buffer.from("<!-- <meta charset=koi8-r> -->é"), null, "é"],
    ["an unknown label", Buffer.from("é"), "text/html; charset=none", "é"],
    ["undeclared legacy bytes", Buffer.from("\xa39.50", "latin1"), null, "£9.50"],
    ["an undeclared legacy letter at the very end", Buffer.from("caf\xe9 ", "latin1"), null, "café "],
    ["UTF-16", Buffer.from("\ufeff<p>é", "utf16le"), "text/html; charset=utf-8", "<p>é"],
  ])("%s", (_, bytes, contentType, ending) => {
    expect(decodeBody(bytes, contentType).slice(-ending.length)).toBe(ending);
  });
});

describe("an app that answers every path with its shell", () => {
  test("has no robots rules, llms.txt, sitemap or manifest", async () => {
    expect(readRobotsAnswer({ status: 200, body: SHELL })).toEqual({ kind: "none" });
    expect(readLlmsTxt({ status: 200, headers: { "Content-Type": "text/plain" }, body: SHELL })).toEqual({
      kind: "absent",
      why: "html",
    });
    expect(await readSitemap(Buffer.from(SHELL))).toEqual({ urls: [], sitemaps: [] });
    expect(readUcpManifest(SHELL)).toBeNull();
  });
});

test.each([
  [{ status: 200, headers: { "content-type": "text/html" }, body: "User-agent: *\nDisallow: /" }, "rules"],
  [{ status: 200, body: "" }, "rules"],
  [{ status: 404, body: "User-agent: *\nDisallow: /" }, "none"],
  [{ status: 403, body: "Forbidden" }, "none"],
  [{ status: 403, headers: { "cf-mitigated": "challenge" } }, "unreachable"],
  [{ status: 429 }, "unreachable"],
  [{ status: 503 }, "unreachable"],
])("the robots.txt answer %j is %s", (answer, kind) => {
  expect(readRobotsAnswer(answer).kind).toBe(kind);
});

test("llms.txt is non-empty text, whatever its content type", () => {
  expect(
    readLlmsTxt({ status: 200, headers: { "content-type": "text/html" }, body: "\ufeff# Shop\r\n> Mugs" }),
  ).toMatchObject({ kind: "present", title: "Shop" });
  expect(readLlmsTxt({ status: 200, body: " \n" })).toEqual({ kind: "absent", why: "empty" });
  expect(readLlmsTxt({ status: 404, body: "Not found" })).toEqual({ kind: "absent", why: "status" });
});

describe("sitemaps", () => {
  const url = "https://shop.example/p?a=1&b=é";

  test.each([
    ["white space and CDATA", urlset(`\n  <![CDATA[ ${url} ]]>\n`)],
    ["entities", urlset("https://shop.example/p?a=1&amp;b=&#233;")],
    ["a bare ampersand", urlset(url)],
    ["capitals", `<URLSET><URL><LOC>${url}</LOC></URL></URLSET>`],
    ["a warning before the XML", `<br><b>Notice</b>: undefined index\n${urlset(url)}`],
    ["UTF-16", Buffer.from(`\ufeff${urlset(url)}`, "utf16le")],
    ["Latin-1", Buffer.from(urlset(url), "latin1")],
    ["gzip twice", gzipSync(gzipSync(urlset(url)))],
    ["text with lone CRs", `\r${url}\r\r`],
    [
      "RSS",
      `<rss><channel><image><url>https://shop.example/logo.png</url></image><item><link>${url}</link></item></channel></rss>`,
    ],
    ["Atom", `<feed><entry><link rel="edit" href="/edit"/><link href="${url}"/></entry></feed>`],
  ])("%s", async (_, file) => {
    expect(await readSitemap(file)).toEqual({ urls: [url], sitemaps: [] });
  });

  test("a body cut off anywhere gives only whole addresses", () => {
    const all = addresses(300);
    for (const bytes of [Buffer.from(urlset(...all)), gzipSync(urlset(...all))]) {
      expect(parseSitemap(bytes.subarray(0, bytes.length - 20)).urls.length).toBeGreaterThan(250);
      fc.assert(
        fc.property(fc.nat(bytes.length), (length) => {
          const { urls } = parseSitemap(bytes.subarray(0, length));
          expect(urls).toEqual(all.slice(0, urls.length));
        }),
        { numRuns: 50 },
      );
    }
  });

  test("a limit stops the reading, also of a file that inflates hugely", () => {
    const swollen = gzipSync(urlset(...addresses(10)).replace("</urlset>", " ".repeat(20_000_000)));
    expect(parseSitemap(swollen, { limit: 3 }).urls).toEqual(addresses(3));
  });

  test("relative entries resolve against a base, and other schemes are dropped", () => {
    expect(
      parseSitemap(urlset("/mug", "javascript:alert(1)"), { baseUrl: "https://shop.example/sitemap.xml" }).urls,
    ).toEqual(["https://shop.example/mug"]);
  });
});

describe("UCP manifests", () => {
  const mcp = "https://shop.example/api/ucp/mcp";
  const read = (ucp) => readUcpManifest(JSON.stringify({ ucp }));

  test("2026-01-11", () => {
    const manifest = read({
      version: "2026-01-11",
      services: { "dev.ucp.shopping": { mcp: { endpoint: mcp }, rest: { endpoint: "https://shop.example/ucp" } } },
      capabilities: [{ name: "dev.ucp.shopping.checkout" }],
    });
    expect(manifest).toMatchObject({
      transports: ["rest", "mcp"],
      checkout: true,
      mcpEndpoint: mcp,
      restEndpoint: "https://shop.example/ucp",
    });
  });

  test.each(["2026-01-23", "2026-04-08", "2026-08-25"])("%s", (version) => {
    const manifest = read({
      version,
      services: { "dev.ucp.shopping": [{ transport: "embedded" }, { transport: "mcp", endpoint: mcp }] },
      capabilities: { "dev.ucp.shopping.cart": [] },
    });
    expect(manifest).toMatchObject({
      version,
      transports: ["embedded", "mcp"],
      checkout: false,
      mcpEndpoint: mcp,
      restEndpoint: null,
    });
  });

  test("any JSON can be read", () => {
    fc.assert(
      fc.property(
        fc.jsonValue(),
        fc.jsonValue(),
        (services, capabilities) => read({ services, capabilities })?.checkout === false,
      ),
    );
  });
});
