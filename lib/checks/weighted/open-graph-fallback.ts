import type { CheckDefinition, PageVerdict } from "../definition";
import { ADD_OPEN_GRAPH } from "../recipes/markup-recipes";
import { openGraphTag } from "../stated-facts";
import { onProductPage } from "../verdicts";
import { listOf } from "../wording";

const TAGS = ["title", "image", "price"] as const;

export const openGraphFallback: CheckDefinition = {
  id: "open_graph_fallback",
  title: "The product has link preview tags",
  passesWhen: "The page has og:title, and either og:image or an Open Graph price.",
  run: onProductPage((product): PageVerdict => {
    const present = TAGS.filter((tag) => openGraphTag(product, tag));
    const given = `The page's link preview (Open Graph) tags give its ${listOf(present)}`;
    if (present.includes("title") && present.length > 1)
      return { result: "pass", evidence: `${given}.`, measured: { present } };
    const evidence =
      present.length === 0
        ? "We found no link preview (Open Graph) tag for a title, image or price on this page."
        : `${given}, but ${present.includes("title") ? "neither an image nor a price" : "no title"}.`;
    return { result: "fail", evidence, measured: { cause: "no_markup", present } };
  }),
  recipe: () => ADD_OPEN_GRAPH,
};
