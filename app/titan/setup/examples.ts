import { OUR_TOKEN } from "@/lib/robots";

export const CLOSED_ROBOTS = `User-agent: *
Disallow: /admin
Disallow: /cart
Disallow: /checkout`;

/** Added at the end of the file. Groups for one agent merge, and Allow wins a tie. */
export const OPEN_TO_ALL = `User-agent: *
Allow: /cart
Allow: /checkout`;

/** A group that names an agent replaces the `*` group for it, so it repeats the other rules. */
export const OPEN_TO_US = `User-agent: ${OUR_TOKEN}
Disallow: /admin
Allow: /cart
Allow: /checkout`;

const UCP_VERSION = "2026-04-08";

export const UCP_MANIFEST = JSON.stringify(
  {
    ucp: {
      version: UCP_VERSION,
      services: {
        "dev.ucp.shopping": [{ version: UCP_VERSION, transport: "mcp", endpoint: "https://shop.example/ucp/mcp" }],
      },
      capabilities: {
        "dev.ucp.shopping.checkout": [
          { version: UCP_VERSION, schema: `https://ucp.dev/${UCP_VERSION}/schemas/shopping/checkout.json` },
        ],
      },
      payment_handlers: {},
    },
  },
  null,
  2,
);
