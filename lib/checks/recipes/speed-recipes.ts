import { type FixRecipe, steps } from "../fix-recipe";
import { SPEED_UP } from "./places";

export const CONFIRM_FASTER: FixRecipe = {
  id: "confirm-faster",
  title: "Answer the add and checkout clicks faster",
  why: "An agent waits only so long for a sign that its click worked. After that it clicks again or gives up.",
  who: "developer",
  reach: "site",
  steps: steps(
    "Repeat the slow click with the browser's Network panel open, and find the request that takes longest.",
    SPEED_UP,
    "Confirm as soon as the cart is saved. Let tracking, recommendations and shipping estimates follow afterwards.",
  ),
};

export const LOAD_FASTER: FixRecipe = {
  id: "load-faster",
  title: "Speed up the pages that kept us waiting",
  why: "Agents give each page a time limit. One that is still loading is treated as broken.",
  who: "developer",
  reach: "site",
  steps: steps(
    "Run the page named here through pagespeed.web.dev, and look at server response time and render-blocking scripts.",
    SPEED_UP,
  ),
};
