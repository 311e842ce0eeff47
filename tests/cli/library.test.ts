import { expect, it } from "vitest";
import * as library from "@/lib/index";
import { openStore } from "../support/open-store";

it("keeps every name that outside programs depend on", () => {
  const names = [
    "scan",
    "walk",
    "deep",
    "regrade",
    "parseRobots",
    "readProduct",
    "parsePrice",
    "readSitemap",
    "detectChallenge",
  ];
  expect(Object.keys(library)).toEqual(expect.arrayContaining([...names, "RefusedTarget"]));
});

it("rejects an address that it may not test, with a code", async () => {
  await expect(library.walk("shop.example", { ownStores: "" })).rejects.toBeInstanceOf(library.RefusedTarget);
  await expect(library.scan(undefined as never)).rejects.toMatchObject({ code: "not_a_url" });
});

it("takes no option that stands in for consent", async () => {
  const options = { ownStores: "", consent: () => ({ ownStores: [{ hosts: ["shop.example"] }] }) };
  await expect(library.walk("shop.example", options)).rejects.toMatchObject({ code: "consent_required" });
});

it("names a way in that cannot be sent, without repeating it", async (test) => {
  const store = await openStore(test);
  const failure = await library
    .scan(store.url, { wayIn: { header: { name: "X-Let-In", value: "s3cret\n" } } })
    .catch(String);
  expect(failure).toMatch(/header\.value/);
  expect([String(failure).includes("s3cret"), store.paths()]).toEqual([false, []]);
});
