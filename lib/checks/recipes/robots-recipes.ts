import { type FixRecipe, SETUP_PATH, steps } from "../fix-recipe";
import { EDIT_ROBOTS } from "./places";

const VERIFY = "Open /robots.txt on your store to see that the change is live, then test again.";
const SETUP_LINK = { path: SETUP_PATH, label: "How to open your cart to AI shoppers" };

export const ADMIT_SEARCH_BOTS: FixRecipe = {
  id: "admit-search-bots",
  title: "Let AI search read your products",
  why: "ChatGPT, Claude and Perplexity recommend and link to pages that their search bots may read. A product that they may not read is left out of their answers.",
  who: "owner",
  reach: "site",
  steps: steps(
    EDIT_ROBOTS,
    "Allow OAI-SearchBot, PerplexityBot and Claude-SearchBot to read your home page and product pages.",
    "You can still keep AI training out: leave GPTBot and ClaudeBot blocked. A group for Claude-SearchBot admits Claude's search without its training crawler.",
    "If a service such as Cloudflare manages your robots.txt, change its AI crawler setting there too.",
    VERIFY,
  ),
};

export const ADMIT_OUR_SHOPPER: FixRecipe = {
  id: "admit-our-shopper",
  title: "Open your home page and products in robots.txt",
  why: "Your robots.txt tells our shopper to stay out, and we obey it. A rule that is written for all robots keeps well-behaved AI assistants and search engines out as well.",
  who: "owner",
  reach: "site",
  steps: steps(
    EDIT_ROBOTS,
    'If the quoted line is left over from before your launch ("Disallow: /" often is), delete it.',
    "If you want to keep it, add a group for AIStoreShopperCheck, and for each AI search bot that you welcome, that allows the home page and your products.",
    VERIFY,
  ),
  link: SETUP_LINK,
};

export const OPEN_CART: FixRecipe = {
  id: "open-cart",
  title: "Open your cart and checkout in robots.txt",
  why: "An agent that obeys robots.txt can look at your products but may not buy one. Many platforms ship this rule to keep search engines out of the cart; it can stay in place for them.",
  who: "owner",
  reach: "site",
  steps: steps(
    EDIT_ROBOTS,
    "Add a group for AIStoreShopperCheck that repeats your general rules and allows the cart and checkout. A named group replaces the general one, so the repeat keeps everything else closed.",
    {
      shopify:
        "That only lets us test the button. Shopify decides how other agents buy, so leave their rules as they are.",
      generic:
        "Do the same for the assistants that shop for a person, such as Claude-User and ChatGPT-User: admitting us only lets us test.",
    },
    VERIFY,
  ),
  link: SETUP_LINK,
};

export const ADMIT_SHOPPING_AGENTS: FixRecipe = {
  id: "admit-shopping-agents",
  title: "Let assistants shop for your customers",
  why: "These agents visit only when a person asks them to. Those that obey robots.txt will tell that person that they cannot buy from you.",
  who: "owner",
  reach: "site",
  steps: steps(
    EDIT_ROBOTS,
    {
      shopify:
        "Add a group for the agents named here that repeats your general rules and allows your products. Leave the cart and checkout as Shopify sets them.",
      generic:
        "Add a group for the agents named here that repeats your general rules and allows your products, cart and checkout.",
    },
    VERIFY,
  ),
  link: SETUP_LINK,
};

export const KEEP_SHOPIFY_ROUTES: FixRecipe = {
  id: "keep-shopify-routes",
  title: "Leave the checkout's rules to Shopify",
  why: "Shopify closes its checkout to agents on every store, and sends them to its own routes, UCP and WebMCP. That is no fault of yours.",
  who: "owner",
  reach: "site",
  steps: steps(
    "Change nothing in robots.txt for this.",
    "Keep the store free of a password, and let any proxy in front of it pass /.well-known/ucp on to Shopify.",
  ),
};

export const OPEN_POLICIES: FixRecipe = {
  id: "open-policies",
  title: "Let assistants read your policies",
  why: "Your terms may well be on the page that robots.txt closes. An assistant that obeys it cannot tell its user what they are.",
  who: "owner",
  reach: "site",
  steps: steps(
    EDIT_ROBOTS,
    "Allow the pages named here to the assistants that shop for a person, and to AIStoreShopperCheck.",
    VERIFY,
  ),
};
