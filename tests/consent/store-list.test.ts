import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseStoreList } from "@/lib/consent/store-list";
import { journeyChoiceKey, parseVariant, variantText } from "@/lib/run/journey-choice";

const read = (text: string) =>
  parseStoreList(text).map((row) => ("problem" in row ? [row.line, row.problem] : [row.address.url, row.journey]));

const STORES = [
  ["https://a.example/", {}],
  ["https://b.example/p?ids=1,2", { device: "phone", variant: { Colour: "Ink", Size: "1,5 l" } }],
];

describe("a list of stores", () => {
  it.each([
    'url,device,variant\na.example,,\n"b.example/p?ids=1,2",phone,"Colour=Ink; Size=1,5 l"\n',
    'sep=;\r\nOur clients, 2026;;\r\n;;\r\nVariant; Store URL ;DEVICE\r\n;a.example;\r\n"Colour=Ink; Size=1,5 l";b.example/p?ids=1,2;Phone',
    "Store\tWebsite\tDevice\tVariant\rA\ta.example\r\rB\tb.example/p?ids=1,2\tphone\tColour: Ink, Size: 1,5 l\r",
  ])("is the same however it was saved, case %#", (text) => expect(read(text)).toEqual(STORES));

  it("takes one address a line, with or without a heading", () => {
    const plain = STORES.map(([url]) => [url, {}]);
    expect(read("# clients\n a.example \n\nb.example/p?ids=1,2")).toEqual(plain);
    expect(read('"URL"\n"a.example"\n"b.example/p?ids=1,2"\n')).toEqual(plain);
  });

  it("names each bad row's line and cause, and keeps the others", () => {
    expect(read("url,device\nmy shop\na.example,tablet\nb.example,phone,x\n,phone\na.example")).toEqual([
      [2, expect.stringContaining("not a web address")],
      [3, expect.stringContaining('"desktop" or "phone"')],
      [4, expect.stringContaining("more cells than the header")],
      [5, expect.stringContaining("empty")],
      STORES[0],
    ]);
    expect(read("a.example/p,phone")).toEqual([[1, expect.stringContaining("Add a header row")]]);
  });

  it.each([
    ["", "no address"],
    ["url,device\n", "no address"],
    ["PK\u0003\u0004\0", "Save the spreadsheet as CSV"],
    ['url,device\n"a.example,phone\n', "Quote Not Closed"],
  ])("refuses %j as a whole", (text, cause) => expect(() => parseStoreList(text)).toThrow(cause));
});

describe("a variant", () => {
  it("reads back as it is written, and is the same journey in any order or case", () => {
    const word = fc.stringMatching(/^[a-z]([a-z0-9 /]{0,8}[a-z0-9])?$/);
    fc.assert(
      fc.property(fc.dictionary(word, word, { minKeys: 1, maxKeys: 5 }), (variant) => {
        expect(parseVariant(variantText(variant))).toEqual({ ...variant });
        const shouted = parseVariant(variantText(variant).toUpperCase().split("; ").reverse().join(","));
        expect(journeyChoiceKey({ device: "desktop", variant: shouted })).toBe(journeyChoiceKey({ variant }));
      }),
    );
  });
});
