import { savedAnswer } from "../../facts/saved-answer";
import { seeServedPage } from "../../facts/seen-page";
import { RENDER_ON_SERVER } from "../../recipes/access-recipes";
import type { DeepCheck } from "../definition";
import { eachProduct } from "../verdicts";

export const productsWithoutScripts: DeepCheck = {
  id: "products_without_scripts",
  dimension: "reach",
  severity: "medium",
  source: "hard",
  title: "Products can be read without a browser",
  passesWhen: "Each sampled product's name and price are in the HTML as it is served, before any script runs.",
  run: eachProduct({
    noun: "sampled product",
    sound: "is in the HTML as served",
    faulty: "an agent without a browser gets too little",
    only: {
      applies: ({ visit }) => Boolean(visit.served?.response?.body) && visit.served?.response?.status === 200,
      otherwise: "We have no product page as it was served.",
    },
    fault({ visit: { served }, product }, { readBlob }) {
      const answer = served && savedAnswer(served, readBlob);
      const read = answer && seeServedPage(served, answer).inspection.product;
      if (!read) return "we could read no product in the HTML as served";
      return read.price === null && product.price !== null ? "its price appears only once scripts have run" : null;
    },
  }),
  recipe: () => RENDER_ON_SERVER,
};
