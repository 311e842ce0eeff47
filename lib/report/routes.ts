import { recipeFor } from "@/lib/checks/catalog";
import { fixPlatform } from "@/lib/checks/fix-recipe";
import type { GeneratedFix } from "@/lib/run/check";
import type { RunDocument } from "@/lib/run/document";
import type { RouteResult, RouteStep } from "@/lib/run/route-result";
import { ROUTE_NAMES, type Route } from "@/lib/run/verdict";
import { findCheck, walkOf } from "./assess";
import { ASSISTANTS_TITLE, assistantLine, shownAssistants } from "./assistants";
import { formatList } from "./wording";

export const ROUTES_TITLE = "The three ways to buy";
export const ROUTE_STATES = {
  reached: "Reached",
  blocked: "Blocked",
  not_tested: "Not tested",
  not_offered: "Not offered",
} as const;

/** One route, as the report shows it beside the other two. */
export interface RouteCard extends Pick<RouteResult, "step" | "summary" | "calls"> {
  route: Route;
  title: string;
  about: string;
  state: keyof typeof ROUTE_STATES;
  fix: { title: string; steps: readonly string[] } | null;
}

const WORDS: Record<Route, Pick<RouteCard, "title" | "about">> = {
  browser: { title: "Browser", about: "Your page's own buttons" },
  webmcp: { title: "WebMCP", about: "Tools that your page offers to agents" },
  ucp: { title: "UCP", about: "Your store's endpoint for agents" },
};
const STEP_PLACES: Record<RouteStep, string> = {
  find: "at finding the product",
  add: "at adding to the cart",
  cart: "at reading the cart",
  checkout: "on the way to the checkout",
};
const STATE_OF_OUTCOME = {
  reached: "reached",
  failed: "blocked",
  undecided: "not_tested",
  not_tried: "not_tested",
} as const;

function fixFor(walk: RunDocument, id: string): RouteCard["fix"] {
  const check = findCheck(walk, id);
  const recipe = check?.result === "fail" ? recipeFor(check) : null;
  return recipe && { title: recipe.title, steps: recipe.steps[fixPlatform(walk.platform)] };
}

function browserCard(walk: RunDocument): RouteCard {
  const card = { route: "browser" as const, ...WORDS.browser, calls: [], fix: null, step: null };
  const { reached, stop } = walk.journey ?? {};
  if (reached === "checkout")
    return { ...card, state: "reached", summary: findCheck(walk, "checkout_navigation_reached")?.evidence ?? "" };
  if (!stop) return { ...card, state: "not_tested", summary: "The walk ended before it could say." };
  const isPolicy = stop.kind === "robots_closed" && walk.platform === "shopify";
  const isUntried = stop.kind === "robots_closed" || stop.kind === "environment";
  const summary = [
    stop.detail,
    isPolicy && "That is Shopify's default, and no fault of yours.",
    findCheck(walk, "add_control_usable")?.evidence,
  ]
    .filter(Boolean)
    .join(" ");
  return { ...card, state: isUntried ? "not_tested" : "blocked", step: isUntried ? null : stop.stage, summary };
}

function whyNotOffered(route: RouteResult["route"], walk: RunDocument): Pick<RouteCard, "state" | "summary"> {
  if (route === "webmcp") {
    return walk.product
      ? { state: "not_offered", summary: "We saw no tool on your product's page." }
      : { state: "not_tested", summary: "We opened no product page, where the tools would be." };
  }
  const discovery = findCheck(walk, "ucp_discovery");
  return {
    state: discovery?.measured.manifest === false ? "not_offered" : "not_tested",
    summary: discovery?.evidence ?? "",
  };
}

/** None for a scan, or for a run from before routes were looked for. */
export function routeCards(run: RunDocument): RouteCard[] {
  if (!run.routes) return [];
  const walk = walkOf(run);
  const others = (["webmcp", "ucp"] as const).map((route): RouteCard => {
    const result = run.routes?.find((each) => each.route === route);
    if (!result) return { route, ...WORDS[route], step: null, calls: [], fix: null, ...whyNotOffered(route, walk) };
    const { outcome, step, summary, calls } = result;
    return {
      route,
      ...WORDS[route],
      state: STATE_OF_OUTCOME[outcome],
      step,
      summary,
      calls,
      fix: fixFor(walk, `${route}_route_works`),
    };
  });
  return [browserCard(walk), ...others];
}

/** Where the browser did not reach the checkout, the other routes are the story. */
export function hasRoutesToLeadWith({ routes = [], journey }: RunDocument): boolean {
  return routes.length > 0 && journey?.reached !== "checkout";
}

export function stateLabel({ state, step }: RouteCard): string {
  return state === "blocked" && step ? `${ROUTE_STATES[state]} ${STEP_PLACES[step]}` : ROUTE_STATES[state];
}

/** The lines for robots.txt that would let a walk press the button, where no fix card carries them. */
export function optionalRobotsLines({ generated_fixes }: RunDocument): GeneratedFix[] {
  return generated_fixes.filter(({ kind, cures }) => kind === "robots-txt" && cures.length === 0);
}

/** The first sentence of a walk that a trial decided. */
export function routesHeadline({ verdict, routes = [], journey }: RunDocument): string | null {
  if (verdict.route && verdict.route !== "browser") {
    const names = routes.flatMap(({ outcome, route }) => (outcome === "reached" ? ROUTE_NAMES[route] : []));
    return `An AI shopper reached your checkout through ${formatList(names)}.`;
  }
  const failures = routes.flatMap(({ outcome, route, step }) =>
    outcome === "failed" && step ? `${ROUTE_NAMES[route]} failed ${STEP_PLACES[step]}` : [],
  );
  if (failures.length === 0 || journey?.stop?.kind !== "robots_closed") return null;
  return `An AI shopper could not buy: robots.txt closes your cart to browsers, and ${formatList(failures)}.`;
}

function cardLines(card: RouteCard, inFull: boolean): string[] {
  const isShown = inFull || card.state === "blocked";
  const calls = isShown
    ? card.calls.map(({ name, sent, answer }) => `${card.title} call: ${name}${sent ? ` ${sent}` : ""} → ${answer}`)
    : [];
  return [
    `${card.title}: ${stateLabel(card).toLowerCase()}. ${card.summary}`,
    ...calls,
    ...(card.fix ? [`${card.title} fix: ${card.fix.title}.`] : []),
  ];
}

/** The routes and the assistants, for the text formats. */
export function routeSections(
  run: RunDocument,
  inFull = false,
): { title: string; lines: string[]; fixes: GeneratedFix[] }[] {
  return [
    {
      title: ROUTES_TITLE,
      lines: routeCards(run).flatMap((card) => cardLines(card, inFull)),
      fixes: optionalRobotsLines(run),
    },
    {
      title: ASSISTANTS_TITLE,
      lines: shownAssistants(run).map((assistant) => assistantLine(assistant, inFull)),
      fixes: [],
    },
  ].filter(({ lines }) => lines.length > 0);
}
