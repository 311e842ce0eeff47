import type { Check, GeneratedFix } from "@/lib/run/check";
import { seePage } from "../facts/seen-page";
import { jsonLdFix } from "../fixes/json-ld";
import { policiesFix } from "../fixes/robots-fixes";
import type { DeepFacts } from "./facts";

/** What can be pasted for the checks that a walk does not have. */
export function deepFixes({ walk, products, readBlob }: DeepFacts, checks: readonly Check[]): GeneratedFix[] {
  const incomplete = checks.find(({ id, result }) => id === "product_data_complete" && result === "fail");
  const faulty = products.find(({ url }) => url === incomplete?.url);
  const html = faulty?.visit.rendered && readBlob(faulty.visit.rendered);
  const product = faulty && html && { ...seePage(new TextDecoder().decode(html), faulty.url, faulty.at), served: null };
  return [
    ...(product ? [jsonLdFix(product, walk.platform, ["product_data_complete"])] : []),
    ...policiesFix(
      walk,
      checks.filter(({ measured }) => measured.cause === "policy_closed"),
    ),
  ];
}
