import { lazily } from "@/lib/extract/vocabulary";
import abroad from "./words/abroad.json";
import asksCharge from "./words/asks-charge.json";
import asksPrice from "./words/asks-price.json";
import asksStock from "./words/asks-stock.json";
import asksTime from "./words/asks-time.json";
import asksVariants from "./words/asks-variants.json";
import colours from "./words/colours.json";
import destinationMarks from "./words/destination-marks.json";
import durations from "./words/durations.json";
import freeOfCharge from "./words/free-of-charge.json";
import materialLabels from "./words/material-labels.json";
import materials from "./words/materials.json";
import parts from "./words/parts.json";
import policyTerms from "./words/policy-terms.json";
import returns from "./words/returns.json";
import shipping from "./words/shipping.json";
import sizes from "./words/sizes.json";

export const WORDS = {
  abroad: lazily(abroad),
  asksCharge: lazily(asksCharge),
  asksPrice: lazily(asksPrice),
  asksStock: lazily(asksStock),
  asksTime: lazily(asksTime),
  asksVariants: lazily(asksVariants),
  colours: lazily(colours),
  durations: lazily(durations),
  freeOfCharge: lazily(freeOfCharge),
  materialLabels: lazily(materialLabels),
  materials: lazily(materials),
  parts: lazily(parts),
  policyTerms: lazily(policyTerms),
  returns: lazily(returns),
  shipping: lazily(shipping),
  sizes: lazily(sizes),
};

/** Words after which a question names a place. */
export const DESTINATION_MARKS: readonly string[] = Object.values(destinationMarks).flat();
