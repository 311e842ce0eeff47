import { type FixRecipe, steps } from "../../fix-recipe";

const WHO_SERVES =
  "Find out what serves the address named here: your platform, an app or your own code. Where it is not yours, send this finding to its maker.";
const RUN_AGAIN = "Run the deep audit again to see the change.";

function recipe(id: string, title: string, why: string, ...todo: string[]): FixRecipe {
  return { id, title, why, who: "developer", reach: "site", steps: steps(WHO_SERVES, ...todo, RUN_AGAIN) };
}

export const MEND_DISCOVERY = recipe(
  "mend-protocol-discovery",
  "Correct the file that agents discover your store by",
  "An agent reads this file first, and gives up on a store whose file it cannot trust.",
  "Correct each field named, then validate the file against the published schema of the version that it declares.",
  "If it held a private key, treat that key as stolen and replace it.",
);

export const HOST_PROFILE = recipe(
  "host-ucp-profile",
  "Serve the UCP profile the way that agents require",
  "Agents refuse a profile that is redirected or unencrypted, and fetch one that cannot be cached before every call.",
  "Answer /.well-known/ucp directly over HTTPS, with no redirect.",
  "Send Cache-Control: public, max-age=3600, without private, no-store or no-cache.",
  "Name each schema on the domain that its entry is named after, such as ucp.dev for dev.ucp.shopping.",
);

export const OPEN_SESSIONS = recipe(
  "open-protocol-sessions",
  "Let agents open a session at your endpoint",
  "Your store tells agents to buy through this endpoint, so those that believe it get no further.",
  "Look in the endpoint's log for the request at the time given, and mend the cause of the error.",
  "Check that every variant id that your catalog gives is accepted in a new session.",
);

export const MEND_REPLIES = recipe(
  "mend-protocol-replies",
  "Make your endpoint's replies fit the protocol",
  "Agents validate what they are sent, and drop a reply that lacks a field.",
  "Correct each field named, and validate replies against the published schema in the endpoint's own tests.",
);

export const MEND_TOTALS = recipe(
  "mend-protocol-totals",
  "Make your endpoint's totals add up",
  "An agent will not ask its person to approve a total that differs from its parts.",
  "Give every charge and discount its own entry in totals, as a whole number of minor units.",
  "Work out the subtotal from the lines, and the total from the entries.",
);

export const MEND_STATES = recipe(
  "mend-protocol-states",
  "Keep a session's status true",
  "An agent goes by the status to know whether it has bought something.",
  "Keep a new session open and readable under its id until it is completed, cancelled or out of date.",
  "Let any open session be cancelled, and never reopen it.",
);

export const PUBLISH_AP2_KEY = recipe(
  "publish-ap2-key",
  "Publish the key that your AP2 mandates are signed with",
  "Without the public key, no agent can verify what your store has authorised.",
  "Add the public key to the UCP profile, with its kid and kty, or stop declaring the AP2 capability.",
);
