import type { GeneratedFix } from "@/lib/run/check";
import type { ProductPage } from "../facts/journey-facts";
import { openGraphTag, stated } from "../stated-facts";
import { oneLine, pathOf } from "../wording";
import { blanks } from "./blanks";
import { escapeMarkup } from "./escapes";
import { templateFix } from "./templates";

export function openGraphFix(product: ProductPage, platform: string | null, cures: string[]): GeneratedFix {
  return templateFix("open-graph", product, platform, cures) ?? example(product, cures);
}

/** Only the tags that the page lacks. */
function example(product: ProductPage, cures: string[]): GeneratedFix {
  const { list, mark } = blanks();
  const { shown, image } = product.inspection;
  const values = {
    type: () => "product",
    title: () => stated(product, "name")?.value ?? shown.heading ?? mark("NAME", "The product's name."),
    image: () => image ?? mark("IMAGE_URL", "The full address of the product's main picture."),
  };
  const tags = (["type", "title", "image"] as const)
    .filter((tag) => !openGraphTag(product, tag))
    .map((tag) => `<meta property="og:${tag}" content="${escapeMarkup(oneLine(values[tag]()))}">\n`);
  return {
    kind: "open-graph",
    cures,
    example: true,
    where: `This is an example, with the values of ${pathOf(product.url)}. It goes in the page's head. In a template that all products share, have each value filled in from the product.`,
    content: tags.join(""),
    fill_in: list,
  };
}
