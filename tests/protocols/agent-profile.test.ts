import { expect, it } from "vitest";
import { GET } from "@/app/ucp/agent/[version]/route";
import { agentProfileUrl } from "@/lib/extract/protocols/agent-profile";
import { UCP_VERSIONS } from "@/lib/run/protocol-evidence";

const ask = (version) =>
  GET(new Request(agentProfileUrl("https://shopper.example", version)), { params: Promise.resolve({ version }) });

it.for(UCP_VERSIONS)("serves our agent profile for UCP %s so that a store may cache it", async (version) => {
  const response = await ask(version);
  expect(response.headers.get("cache-control")).toBe("public, max-age=3600");
  expect((await response.json()).ucp.version).toBe(version);
});

it("has none for another version", async () => {
  expect((await ask("2020-01-01")).status).toBe(404);
});
