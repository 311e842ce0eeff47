import { EASE_FIREWALL, OPEN_STOREFRONT } from "../../recipes/access-recipes";
import { byCause } from "../../recipes/by-cause";
import { ADMIT_OUR_SHOPPER } from "../../recipes/robots-recipes";
import type { DeepCheck } from "../definition";
import { notProbed } from "../verdicts";

export const storefrontOpen: DeepCheck = {
  id: "storefront_open",
  dimension: "reach",
  severity: "critical",
  source: "hard",
  title: "The store lets an agent in",
  passesWhen:
    "The home page opens in an agent's browser, with no bot challenge, password, sign-in, age gate or robots.txt rule in the way.",
  run(facts) {
    const { home, find, homePage } = facts.walk;
    const { home_url, walk } = facts.evidence;
    const atTheDoor = "obstacle" in find && [home_url, walk.log.visits[0]?.url].includes(find.obstacle.url);
    const stop = "obstacle" in home ? home : atTheDoor && find.obstacle.kind !== "no_product" ? find : null;
    if (stop && stop.state !== "unmeasured") {
      const { detail, url, kind } = stop.obstacle;
      return { result: "fail", evidence: detail, url, measured: { cause: kind } };
    }
    if (!homePage || stop) return notProbed(facts, stop?.obstacle.detail ?? "We did not get to see the home page.");
    return {
      result: "pass",
      evidence: "The home page opened for our browser, which names itself as an agent.",
      url: homePage.url,
      at: homePage.at,
    };
  },
  recipe: byCause(EASE_FIREWALL, { robots_closed: ADMIT_OUR_SHOPPER, sign_in: OPEN_STOREFRONT }),
};
