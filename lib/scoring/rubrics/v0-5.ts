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
  ].join(" "),
  roundsSections: false,
  unreadHomeCap: 79,
  deep: { ...RUBRIC_0_4.deep, mustBeTried: ["cart", "checkout"] },
};
