import { directivesFor } from "@/lib/extract/robots-directives";
import type { Assistant, AssistantAnswer } from "@/lib/run/route-result";
import { ROUTE_NAMES } from "@/lib/run/verdict";
import { type BotRule, botRule, describeRules } from "../bot-rules";
import type { Facts } from "../facts/facts";
import { wasRead } from "../facts/robots-facts";
import { closedPurchasePaths } from "../purchase-policy";
import { listOf, sentences } from "../wording";
import ASSISTANTS from "./assistants.json";

type Maker = (typeof ASSISTANTS)[number];
type Said = Parameters<typeof sentences>;

const NO_PRODUCT = "We read no product page";
const answer = (answer: AssistantAnswer["answer"], url: string, ...said: Said): AssistantAnswer => ({
  answer,
  url,
  evidence: sentences(...said),
});
const agentOf = ({ agent, search }: Maker): string => agent ?? search;

function caveat({ name, agent, search, mayIgnoreRobots }: Maker, isClosed: boolean): string | false {
  if (!agent) return `We know of no agent of ${name}'s own, so this goes by ${search}`;
  return isClosed && mayIgnoreRobots && `Its maker says that ${agent} may ignore robots.txt when a person sends it`;
}

function productHeaders({ evidence, product }: Facts): Record<string, string> {
  const served =
    evidence.engine === "scan"
      ? [...evidence.pages.map(({ exchange }) => exchange), evidence.home]
      : evidence.log.visits.map(({ served }) => served);
  return served.find((exchange) => exchange?.final_url === product?.url)?.response?.headers ?? {};
}

function finds({ search }: Maker, facts: Facts): AssistantAnswer {
  const { product, robots, evidence } = facts;
  const rule = botRule(search, product?.url ?? evidence.home_url, robots);
  const file = robots.fileFor(rule.url).url;
  if (!rule.allowed) return answer("no", file, ...describeRules([rule]));
  if (!product) return answer("not_measured", file, ...describeRules([rule]), NO_PRODUCT);
  const directives = directivesFor(search, product.page, productHeaders(facts)["x-robots-tag"]);
  const [noindex, nosnippet] = ["noindex", "nosnippet"].map((name) =>
    directives.find((directive) => directive.rule === name),
  );
  if (noindex) return answer("no", product.url, `Your product's page says “noindex” to ${search}, in ${noindex.where}`);
  if (nosnippet)
    return answer(
      "partly",
      product.url,
      `Your product's page may be listed and not quoted: it says “nosnippet” to ${search}, in ${nosnippet.where}`,
    );
  return answer("allowed", file, ...describeRules([rule]), "The page says neither “noindex” nor “nosnippet” to it");
}

function reads(maker: Maker, { product, robots, evidence }: Facts): AssistantAnswer {
  const rule = botRule(agentOf(maker), product?.url ?? evidence.home_url, robots);
  const ruling = [...describeRules([rule]), caveat(maker, !rule.allowed)];
  if (!rule.allowed) return answer("no", robots.fileFor(rule.url).url, ...ruling);
  if (!product?.served)
    return answer(
      "not_measured",
      rule.url,
      ...ruling,
      product ? "We did not see the page as it is served" : NO_PRODUCT,
    );
  const { name, price, availability } = product.served.product ?? {};
  const missing = Object.entries({ name, price, stock: availability }).flatMap(([fact, value]) => (value ? [] : fact));
  if (missing.length === 0)
    return answer("yes", product.url, ...ruling, "The served HTML holds the product's name, price and stock");
  return answer(
    missing.length === 3 ? "no" : "partly",
    product.url,
    ...ruling,
    `In the served HTML, before any script runs, we could not read the product's ${listOf(missing)}`,
  );
}

function closedTo(token: string, { product, evidence, purchasePaths, robots, log }: Facts): BotRule[] {
  const start = product?.url ?? evidence.home_url;
  const loaded =
    log?.visits.filter(({ step, served }) => served && (step === "cart" || step === "checkout-entry")) ?? [];
  const urls = [
    start,
    ...closedPurchasePaths(purchasePaths, start, (url) => robots.decide(token, url).allowed),
    ...loaded.map(({ url }) => url),
  ];
  return [...new Set(urls)].map((url) => botRule(token, url, robots)).filter(({ allowed }) => !allowed);
}

function buys(maker: Maker, facts: Facts): AssistantAnswer {
  const { routes, robots, log, ucp, product } = facts;
  const token = agentOf(maker);
  const closed = closedTo(token, facts);
  const isOpen = closed.length === 0;
  const ruling = [
    ...(isOpen ? [`Your robots.txt lets ${token} use the cart and the checkout`] : describeRules(closed)),
    caveat(maker, !isOpen),
  ];
  const say = (verdict: AssistantAnswer["answer"], url: string, ...more: Said): AssistantAnswer =>
    answer(verdict, url, ...ruling, ...more);
  const file = robots.home.url;
  if (isOpen && facts.checkout.state === "done")
    return say("yes", log?.checkout?.url ?? file, "Our own shopper reached the checkout in a browser");
  const stop = log && [facts.find, facts.add, facts.checkout].find((stage) => stage.state === "failed");
  const broken = stop && "obstacle" in stop ? stop.obstacle : null;
  if (broken && broken.kind !== "challenge") return say("no", broken.url, "Our own shopper was stopped", broken.detail);
  // Tools live on the product's page, and an endpoint does not.
  const usable = routes.filter(({ route }) => route === "ucp" || !closed.some(({ url }) => url === product?.url));
  const named = (outcome: string): string =>
    listOf(usable.flatMap((each) => (each.outcome === outcome ? ROUTE_NAMES[each.route] : [])));
  const works = usable.find(({ outcome }) => outcome === "reached");
  if (works)
    return say(
      "partly",
      works.url,
      `We reached the checkout through ${named("reached")}, which serves an assistant only if it uses that`,
    );
  const untried =
    listOf(usable.filter(({ outcome }) => outcome !== "failed").map(({ route }) => ROUTE_NAMES[route])) ||
    (!log && ucp.manifest ? "UCP" : "");
  if (isOpen && !broken)
    return say(
      log || !product ? "not_measured" : "allowed",
      file,
      log ? "Our own shopper could not test the cart" : "A scan tries no purchase",
    );
  if (untried) return say("not_measured", file, `Your store also offers ${untried}, of which this test proved nothing`);
  return say(
    "no",
    broken?.url ?? file,
    broken?.detail,
    named("failed") ? `${named("failed")} failed our trial` : "We found no other route for agents",
  );
}

/** One row for each assistant: what the store allows it, and what worked for us. We never pose as one. */
export function assistantAnswers(facts: Facts): Assistant[] {
  const unread = answer("not_measured", facts.robots.home.url, "We could not read your robots.txt");
  return ASSISTANTS.map((maker) =>
    wasRead(facts.robots.home)
      ? { name: maker.name, finds: finds(maker, facts), reads: reads(maker, facts), buys: buys(maker, facts) }
      : { name: maker.name, finds: unread, reads: unread, buys: unread },
  );
}
