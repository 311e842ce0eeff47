import type { Rubric } from "../rubric-types";
import { RUBRIC_0_4 } from "./v0-4";

export const RUBRIC_0_5: Rubric = {
  ...RUBRIC_0_4,
  version: "0.5",
  date: "2026-12-31",
  changes: [
    "The overall score is worked out from unrounded section scores, and rounded once.",
    "ClaudeBot counts as a training crawler, and Claude-SearchBot as the search bot.",
    "A checkout that demands an account or cannot take payment is not reached.",
    "No other product stands in for one whose address was given.",
    "A scan that could not read the home page scores at most 79.",
    "A deep audit scores Cart and Checkout only where it tried one.",
    "On Shopify, an MCP endpoint that answers a GET with 404 is working, and a trial of its routes decides in place of the GET.",
    "A trial that proves nothing about any route leaves the run partial.",
  ].join(" "),
  roundsSections: false,
  findings: {
    ...RUBRIC_0_4.findings,
    walk: [
      ...RUBRIC_0_4.findings.walk,
      { id: "add_control_usable", section: "buyable" },
      { id: "webmcp_route_works", section: "buyable" },
      { id: "ucp_route_works", section: "buyable" },
    ],
  },
  shopifyTiers: [
    ...RUBRIC_0_4.shopifyTiers.filter(({ tier }) => tier !== "endpoint_answers"),
    {
      tier: "endpoint_answers",
      credit: 1,
      when: "the MCP endpoint answers 2xx, 400, 404, 405, 406 or any other redirect",
    },
    { tier: "routes_failed", credit: 0.5, when: "a trial was made, and every route that it could decide failed" },
    { tier: "route_reached", credit: 1, when: "a trial was made, and a route reached the checkout" },
  ],
  unreadHomeCap: 79,
  deep: { ...RUBRIC_0_4.deep, mustBeTried: ["cart", "checkout"] },
};
