import type { SaleCheck } from "@/lib/engine/before-sale";
import { formatList } from "@/lib/report/wording";

type Obstacle = Extract<SaleCheck, { sellable: false }>["reason"];

/** What the owner can do about each reason for which we will not sell. */
export const WAY_IN: Record<Obstacle, string> = {
  unreachable: "Check the address, its DNS records and its certificate, then try again.",
  leaves_scope: "Claim the site that it leads to as well, or order the audit for that address.",
  wall: "Give us a way in on the store's page in your dashboard: a secret header that your firewall admits, or the storefront's password.",
  robots_closed: "Add a group for our shopper to your robots.txt, then try again. It changes nothing for other bots.",
  robots_unreachable: "Make /robots.txt answer with its rules, or with 404 if you have none, then try again.",
};

export function saleWarnings(check: SaleCheck | null): string[] {
  if (!check?.sellable || check.closedCartPaths.length === 0) return [];
  return [
    `Your robots.txt closes ${formatList(check.closedCartPaths)} to our shopper. We obey it, so nothing will be added to the cart.`,
  ];
}
