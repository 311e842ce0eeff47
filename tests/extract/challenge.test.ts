import { expect, test } from "vitest";
import { detectChallenge } from "@/lib/extract/challenge";
import { detectPlatform, hasShopifyHeaders } from "@/lib/extract/platform";

const shop = (extra) =>
  `<html><head><title>Mugs</title></head><body><h1>Mugs</h1><p>${"Glazed by hand. ".repeat(60)}</p>${extra}</body></html>`;

test.each([
  ["aws-waf", { status: 202, headers: { "x-amzn-waf-action": "challenge" }, body: "" }],
  ["cloudflare", { status: 403, headers: new Headers({ "CF-Mitigated": "challenge" }) }],
  ["cloudflare", { status: 200, body: "<script>window._cf_chl_opt={}</script>" }],
  [
    "cloudflare",
    { status: 200, body: "<html><title>Just a moment...</title><body>Checking your browser</body></html>" },
  ],
  ["vercel", { status: 429, body: "<title>Vercel Security Checkpoint</title>" }],
  ["kasada", { status: 429, headers: { "X-Kpsdk-Ct": "a" }, body: '<script src="/x/ips.js"></script>' }],
  ["datadome", { status: 403, headers: { "x-dd-b": "1" } }],
  ["perimeterx", { status: 200, body: Buffer.from("<div id=px-captcha></div>") }],
  ["akamai", { status: 403, body: "<H1>Access Denied</H1>https&#58;&#47;&#47;errors&#46;edgesuite&#46;net&#47;18" }],
])("a %s challenge", (vendor, answer) => {
  expect(detectChallenge(answer)).toEqual({ vendor, marker: expect.stringMatching(/./) });
});

test.each([
  [
    "Cloudflare's beacon",
    {
      status: 200,
      headers: { server: "cloudflare" },
      body: shop('<script src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"></script>'),
    },
  ],
  ["a widget in a form", { status: 200, body: shop('<form><div class="g-recaptcha cf-turnstile"></div></form>') }],
  ["the shop's own words", { status: 200, body: shop("<p>Access Denied T-shirt. Just a moment... captcha</p>") }],
  ["a form for a fitness challenge", { status: 200, body: shop('<form id="challenge-form"></form>') }],
  ["Imperva's script on a full page", { status: 200, body: shop('<script src="/_Incapsula_Resource?x"></script>') }],
  [
    "Imperva's script in an app's shell",
    {
      status: 200,
      body: '<div id="root"></div><script src="/app.js"></script><script src="/_Incapsula_Resource?x"></script>',
    },
  ],
  [
    "AWS's script on a full page",
    { status: 200, body: shop('<script src="https://a.token.awswaf.com/challenge.js"></script>') },
  ],
  [
    "Cloudflare's page for a dead origin",
    { status: 522, body: '<div id="cf-error-details">Connection timed out</div>' },
  ],
  ["a robots.txt that names a marker", { status: 200, body: "User-agent: *\nDisallow: /_Incapsula_Resource" }],
  ["a bare 429", { status: 429, body: "Too many requests" }],
])("%s is no challenge", (_, answer) => {
  expect(detectChallenge(answer)).toBeNull();
});

test.each([
  ["shopify", { headers: { "Powered-By": "Shopify" } }],
  ["woocommerce", { html: '<body class="single woocommerce woocommerce-page">' }],
  ["magento", { html: '<script type="text/x-magento-init">{}</script>' }],
  ["bigcommerce", { html: '<meta name="platform" content="bigcommerce.stencil">' }],
  ["wix", { headers: { "x-wix-request-id": "1" }, html: "<script>window.Shopify = {}</script>" }],
  ["squarespace", { headers: { server: "Squarespace" } }],
  ["prestashop", { html: "<script>var prestashop = {}</script>" }],
  ["shopware", { headers: { "sw-language-id": "2" } }],
  ["salesforce", { headers: { "set-cookie": ["a=1", "dwsid=2"] } }],
  [null, { html: '<img src="https://cdn.shopify.com/a.png"><p>We left WooCommerce and Magento.</p>' }],
])("the platform is %s", (platform, answer) => {
  expect(detectPlatform(answer)).toBe(platform);
  expect(hasShopifyHeaders(answer.headers)).toBe(platform === "shopify");
});
