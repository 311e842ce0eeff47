import { fallsShort } from "@/lib/checks/falls-short";
import { correctionOf } from "@/lib/run/annotation";
import type { Check } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";

/** Something that would cost a sale today, whatever the verdict and the score. */
export interface SaleRisk {
  /** It can follow "but". It quotes nothing from the store. */
  clause: string;
  check: Check;
}

const WRONG_PRICE = "the price that you state for machines is not the one that you charge";
const AGENTS_SHUT_OUT = "your robots.txt shuts out assistants that shop for a person";

/** The gravest first. */
const CLAUSES: Record<string, string> = {
  homepage_served: "your home page does not open",
  add_control_usable: "your add-to-cart button is not ready to be pressed",
  ucp_route_works: "your UCP endpoint failed our trial",
  webmcp_route_works: "your WebMCP tools failed our trial",
  price_matches_page: WRONG_PRICE,
  page_data_feed_agree: "your page and your product data disagree",
  cart_price_matches: "your cart charges another price than your page shows",
  live_right_price: "a cart's subtotal was not the sum of the prices shown",
  live_right_items: "a cart held other products than were added",
  live_right_variant: "a cart held another variant than was chosen",
  shopping_agents_allowed: AGENTS_SHUT_OUT,
  products_open_to_assistants: AGENTS_SHUT_OUT,
  citation_fetchers_allowed: "your robots.txt shuts out AI search",
};

function isRisk(check: Check, { platform }: RunDocument): boolean {
  const { id, result, severity, measured } = check;
  // Runs of 0.4 recorded no cause here.
  const cause = measured.cause ?? (platform === "shopify" ? "shopify_policy" : null);
  if (id === "shopping_agents_allowed" && cause === "shopify_policy") return false;
  return severity ? result === "fail" : fallsShort(check);
}

export function saleRisks(run: RunDocument): SaleRisk[] {
  // A deep audit has no checks of its own on these.
  const ofWalk = run.deep?.walk.checks.filter(({ id }) => /^add_control_usable$|_route_works$/.test(id)) ?? [];
  const risks = Object.entries(CLAUSES).flatMap(([id, clause]) =>
    [...run.checks, ...ofWalk]
      .filter((check) => check.id === id && isRisk(check, run) && !correctionOf(run, id))
      .map((check) => ({ clause, check })),
  );
  return risks.filter(({ clause }, place) => risks.findIndex((risk) => risk.clause === clause) === place);
}

export const SALE_RISKS_TITLE = "Could cost you a sale today";

export function riskSentence({ clause }: SaleRisk): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}
