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
  ].join(" "),
  roundsSections: false,
};
