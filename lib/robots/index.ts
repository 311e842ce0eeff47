export type { RobotsGroup, RobotsRule } from "./groups";
export { LEGACY_TOKENS, LEGACY_TOKENS_UNTIL, OUR_TOKEN, ourTokens } from "./our-token";
export { parseRobots, type Robots, type RobotsDecision, type Tokens } from "./robots";
export { ROBOTS_MAX_BYTES, robotsText } from "./text";
