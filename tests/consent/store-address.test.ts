import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classifyAddress } from "@/lib/consent/hosts";
import { isRefusedTarget } from "@/lib/consent/refused-target";
import { parseStoreAddress } from "@/lib/consent/store-address";

describe("parseStoreAddress", () => {
  it.each([
    ["shop.com", "https://shop.com/", "shop.com"],
    ["  WWW.Shop.COM \n", "https://www.shop.com/", "shop.com"],
    ["HTTP://Shop.com.", "http://shop.com/", "shop.com"],
    ["https:// shop.com", "https://shop.com/", "shop.com"],
    ["https:/shop.com", "https://shop.com/", "shop.com"],
    ["//shop.com/a", "https://shop.com/a", "shop.com"],
    ["<https://shop.com/>\u200b", "https://shop.com/", "shop.com"],
    ["shop.com:8443", "https://shop.com:8443/", "shop.com:8443"],
    ["shop.com/p/Mug?utm_source=x&variant=a%20b&gclid=1#reviews", "https://shop.com/p/Mug?variant=a%20b", "shop.com"],
    ["shop.com/?fbclid=1#/product/3", "https://shop.com/#/product/3", "shop.com"],
    ["Bücher.de", "https://xn--bcher-kva.de/", "xn--bcher-kva.de"],
    ["ショップ。jp", "https://xn--xckya1d0c.jp/", "xn--xckya1d0c.jp"],
    ["localhost:3000", "http://localhost:3000/", "localhost:3000"],
    ["127.0.0.1:4100/shop", "http://127.0.0.1:4100/shop", "127.0.0.1:4100"],
    ["[::1]:4100", "http://[::1]:4100/", "[::1]:4100"],
    ["http://0x7f.1:81", "http://127.0.0.1:81/", "127.0.0.1:81"],
    ["www.myshopify.com", "https://www.myshopify.com/", "www.myshopify.com"],
  ])("reads %j", (typed, url, key) => {
    expect(parseStoreAddress(typed)).toMatchObject({ url, key });
  });

  it.each([
    ["", "not_a_url"],
    ["my shop", "not_a_url"],
    ["shop", "not_a_url"],
    ["12345", "not_a_url"],
    ["shop..com", "not_a_url"],
    ["/products/mug", "not_a_url"],
    ["http://", "not_a_url"],
    ["shop.com:99999", "not_a_url"],
    ["shop.com\r\nx: y", "not_a_url"],
    ["ftp://shop.com", "unsupported_scheme"],
    ["javascript:alert(1)", "unsupported_scheme"],
    ["file:///tmp/shop.html", "unsupported_scheme"],
    ["https://me:secret@shop.com", "credentials_in_url"],
    ["owner@shop.com", "credentials_in_url"],
    [`shop.com/${"a".repeat(2048)}`, "url_too_long"],
  ])("refuses %j", (typed, code) => {
    expect(() => parseStoreAddress(typed)).toThrow(expect.objectContaining({ code }));
  });

  it("gives an address that reads back as itself, or a refusal", () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: "binary" }), fc.webUrl({ withQueryParameters: true }), fc.domain()),
        (typed) => {
          let address: ReturnType<typeof parseStoreAddress>;
          try {
            address = parseStoreAddress(typed);
          } catch (error) {
            return isRefusedTarget(error);
          }
          expect(parseStoreAddress(address.url)).toEqual(address);
          return true;
        },
      ),
    );
  });
});

describe("classifyAddress", () => {
  const cases = {
    public: ["93.184.216.34", "172.32.0.1", "2606:4700::1111", "::ffff:93.184.216.34", "64:ff9b::5db8:d822"],
    loopback: ["127.0.0.1", "127.8.9.10", "::1", "[::1]", "::ffff:7f00:1", "0x7f.1", "0177.0.0.1", "2130706433"],
    private: ["10.0.0.1", "172.16.0.1", "192.168.1.1", "100.64.0.1", "fd12::1", "::ffff:10.0.0.1"],
    never: [
      ...["169.254.169.254", "::ffff:169.254.169.254", "fe80::1", "fe80::1%eth0", "fd00:ec2::254", "100.100.100.200"],
      ...["0.0.0.0", "::", "224.0.0.1", "255.255.255.255", "240.0.0.1", "192.0.2.1", "198.18.0.1", "ff02::1"],
      ...["64:ff9b::a00:1", "2002:7f00:1::", "2001::1", "2001:db8::1", "fec0::1", "::7f00:1", "not an address"],
    ],
  };
  it.each(Object.entries(cases))("knows what is %s", (expected, addresses) => {
    for (const address of addresses) expect([address, classifyAddress(address)]).toEqual([address, expected]);
  });

  it("gives an IPv4 address the same class in its IPv6 spelling", () => {
    fc.assert(fc.property(fc.ipV4(), (address) => classifyAddress(`::ffff:${address}`) === classifyAddress(address)));
  });
});
