import type { GeneratedFix } from "@/lib/run/check";

/** Code for one platform that describes whichever product is shown. It holds none of a store's own text. */
export interface Template {
  language: NonNullable<GeneratedFix["language"]>;
  where: string;
  /** Set where the platform's name alone does not show that its own templates draw the page. */
  drawnBy?: RegExp;
  "json-ld": string;
  "open-graph": string;
}
