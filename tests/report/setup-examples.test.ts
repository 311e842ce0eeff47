import { expect, it } from "vitest";
import { CLOSED_ROBOTS, OPEN_TO_ALL, OPEN_TO_US, UCP_MANIFEST } from "@/app/titan/setup/examples";
import { readUcpManifest } from "@/lib/extract/ucp-manifest";
import { OUR_TOKEN, parseRobots } from "@/lib/robots";

function openPaths(added: string, token: string) {
  const robots = parseRobots(`${CLOSED_ROBOTS}\n\n${added}`);
  return ["/cart", "/checkout", "/admin"].filter((path) => robots.isAllowed(token, path));
}

it("the lines on the setup page open the cart to whom they say, and nothing else", () => {
  expect(openPaths("", OUR_TOKEN)).toEqual([]);
  expect(openPaths(OPEN_TO_ALL, "Claude-User")).toEqual(["/cart", "/checkout"]);
  expect(openPaths(OPEN_TO_US, OUR_TOKEN)).toEqual(["/cart", "/checkout"]);
  expect(openPaths(OPEN_TO_US, "Claude-User")).toEqual([]);
});

it("the manifest on the setup page is one that our own reader accepts", () => {
  expect(readUcpManifest(UCP_MANIFEST)).toMatchObject({ checkout: true, mcpEndpoint: "https://shop.example/ucp/mcp" });
});
