import { botNames } from "../../bot-rules";
import bots from "../../bots.json";
import { decidedBy } from "../../facts/robots-facts";
import { ADMIT_SHOPPING_AGENTS } from "../../recipes/robots-recipes";
import type { DeepCheck } from "../definition";
import { eachProduct } from "../verdicts";

export const productsOpenToAssistants: DeepCheck = {
  id: "products_open_to_assistants",
  dimension: "reach",
  severity: "medium",
  source: "hard",
  title: "Assistants may open every product",
  passesWhen:
    "robots.txt closes none of the sampled products to an assistant that fetches a page for a person, such as ChatGPT-User or Claude-User.",
  run: eachProduct({
    noun: "sampled product",
    sound: "is open to assistants in robots.txt",
    faulty: "robots.txt shuts out an assistant",
    fault({ url }, { walk: { robots } }) {
      const closed = bots.shopping.filter((token) => !robots.decide(token, url).allowed);
      return closed[0] ? `closed to ${botNames(closed)} (${decidedBy(robots.decide(closed[0], url))})` : null;
    },
  }),
  recipe: () => ADMIT_SHOPPING_AGENTS,
};
