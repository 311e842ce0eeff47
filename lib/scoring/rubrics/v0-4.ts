import type { CheckRule, Rubric } from "../rubric-types";

const rule = (id: string, weight: number): CheckRule => ({ id, weight, floor: false });
const floorRule = (id: string, weight: number): CheckRule => ({ id, weight, floor: true });

const sections: Rubric["sections"] = {
  walk: [
    {
      id: "bot_config",
      title: "Open to AI",
      question: "Do your crawler files let AI assistants in and show them around?",
      weight: 25,
      checks: [
        rule("citation_fetchers_allowed", 50),
        rule("training_crawlers_reported", 10),
        rule("sitemap_present", 30),
        rule("llms_txt_present", 10),
      ],
    },
    {
      id: "findable",
      title: "Finding a product",
      question: "Can an AI shopper get from your home page to a product?",
      weight: 25,
      checks: [floorRule("product_reachable_within_3_hops", 100)],
    },
    {
      id: "readable",
      title: "Reading the product",
      question: "Can it read the name, price and stock without guessing?",
      weight: 25,
      checks: [
        rule("product_structured_data", 30),
        rule("price_readable", 25),
        rule("availability_readable", 15),
        rule("currency_readable", 10),
        rule("title_readable", 10),
        rule("open_graph_fallback", 10),
      ],
    },
    {
      id: "buyable",
      title: "Buying",
      question: "Can it fill the cart and reach your checkout?",
      weight: 25,
      checks: [
        floorRule("add_to_cart_succeeds", 36),
        floorRule("checkout_navigation_reached", 36),
        floorRule("journey_uninterrupted", 18),
        rule("confirmation_latency", 10),
      ],
    },
  ],
  scan: [
    {
      id: "discoverability",
      title: "Finding a product",
      question: "Can an agent without a browser find a product and tell what it is?",
      weight: 25,
      checks: [floorRule("product_page_found", 60), floorRule("product_structured_data", 40)],
    },
    {
      id: "price_stock",
      title: "Price and stock",
      question: "Can it read the price and stock without guessing?",
      weight: 30,
      checks: [rule("price_readable", 45), rule("availability_readable", 35), rule("currency_readable", 20)],
    },
    {
      id: "cart_checkout",
      title: "Cart and checkout",
      question: "Is the way to your cart open and plain to see?",
      weight: 25,
      checks: [floorRule("cart_path_open", 60), floorRule("add_to_cart_in_html", 40)],
    },
    {
      id: "agent_reachability",
      title: "Open to AI",
      question: "Do your home page and crawler files let AI assistants in?",
      weight: 20,
      checks: [
        rule("citation_fetchers_allowed", 50),
        rule("homepage_served", 20),
        rule("sitemap_present", 20),
        rule("llms_txt_present", 10),
      ],
    },
  ],
};

const findings: Rubric["findings"] = {
  walk: [
    { id: "ucp_discovery", section: "bot_config" },
    { id: "shopping_agents_allowed", section: "bot_config" },
    { id: "price_matches_page", section: "readable" },
    { id: "structured_data_without_js", section: "readable" },
    { id: "schema_coverage", section: "readable" },
    { id: "add_is_confirmed", section: "buyable" },
    { id: "controls_accessible", section: "buyable" },
    { id: "page_ready_within_cap", section: "buyable" },
  ],
  scan: [
    { id: "schema_coverage", section: "discoverability" },
    { id: "price_matches_page", section: "price_stock" },
    { id: "ucp_discovery", section: "cart_checkout" },
    { id: "shopping_agents_allowed", section: "agent_reachability" },
  ],
};

const deep: Rubric["deep"] = {
  dimensions: {
    reach: { title: "Reach", question: "Can an agent get in and open your pages?" },
    discover: { title: "Discover", question: "Can it find all of your products?" },
    understand: { title: "Understand", question: "Can it tell exactly what each one is and costs?" },
    trust: { title: "Trust", question: "Can it show its shopper your terms and who you are?" },
    cart: { title: "Cart", question: "Does the right thing end up in the cart?" },
    checkout: { title: "Checkout", question: "Can it get as far as payment, knowing the cost?" },
    follow_up: { title: "Follow-up", question: "Can it follow, return or ask about an order?" },
  },
  severities: {
    critical: { cost: 40, cap: 20 },
    high: { cost: 25, cap: 50 },
    medium: { cost: 10, cap: null },
    low: { cost: 4, cap: null },
  },
  mustBeTried: [],
};

const results: Rubric["results"] = {
  pass: { label: "Passed", credit: "1", meaning: "The store met the check." },
  fail: { label: "Failed", credit: "0", meaning: "The store fell short, and the evidence shows how." },
  blocked_by_robots_policy: {
    label: "Closed by robots.txt",
    credit: "0",
    meaning: "The store's robots.txt tells agents to keep out of its cart or checkout.",
  },
  platform_protocol_path: {
    label: "Shopify's agent checkout",
    credit: "0, 0.25, 0.5 or 1",
    meaning: "Shopify keeps agents out of the browser checkout, so its UCP channel earns the credit.",
  },
  warn: { label: "Worth a look", credit: "not scored", meaning: "Advice that never moves a score." },
  na: { label: "Not tested", credit: "left out", meaning: "We never got that far, or the check does not apply." },
  not_tested_robots_disallow: {
    label: "Not tested: robots.txt",
    credit: "left out",
    meaning: "robots.txt kept us from the address that the check needs.",
  },
  environment: { label: "Could not check", credit: "left out", meaning: "We could not measure it from our side." },
};

export const RUBRIC_0_4: Rubric = {
  version: "0.4",
  date: "2026-12-25",
  changes: "The first published version.",
  roundsSections: true,
  sections,
  findings,
  deep,
  grades: [
    { grade: "A", from: 90 },
    { grade: "B", from: 80 },
    { grade: "C", from: 60 },
    { grade: "D", from: 40 },
    { grade: "F", from: 0 },
  ],
  latencyBands: [
    { band: "good", upToMs: 2000, passes: true, label: "Good" },
    { band: "slow", upToMs: 8000, passes: true, label: "Slow" },
    { band: "at_risk", upToMs: null, passes: false, label: "At risk" },
  ],
  readyCapMs: 15_000,
  confirmWaitMs: 12_000,
  maxHops: 3,
  walledScanCap: 40,
  unreadHomeCap: null,
  shopifyTiers: [
    { tier: "no_manifest", credit: 0, when: "no UCP manifest is served" },
    { tier: "no_mcp_endpoint", credit: 0.25, when: "the UCP manifest names no MCP endpoint" },
    {
      tier: "endpoint_unusable",
      credit: 0.5,
      when: "the MCP endpoint is broken, or leads to a password page, a sign-in or a challenge",
    },
    { tier: "endpoint_answers", credit: 1, when: "the MCP endpoint answers 2xx, 400, 405, 406 or any other redirect" },
  ],
  results,
  statuses: {
    complete: {
      when: "Every check on finding and buying has a result, or the store itself stopped the journey.",
      graded: true,
      refunded: false,
    },
    partial: {
      when: "A check on finding or buying has no result, and nothing that the store did explains why.",
      graded: false,
      refunded: true,
    },
    incomplete: { when: "The run was cut short, for one of the listed reasons.", graded: false, refunded: true },
  },
  incompleteReasons: {
    aborted_offsite: "The store sent us to another site, which we have no permission to test.",
    environment_unreachable: "We could not connect to the store at all.",
    runtime_error: "Something went wrong on our side.",
    no_section_was_testable: "There was nothing that we could measure.",
    consent_withdrawn: "Permission to test this store was withdrawn.",
  },
};
