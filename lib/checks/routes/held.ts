import { shareFound } from "@/lib/extract/likeness";
import { bareId } from "@/lib/extract/protocols/variant-id";
import { namesAll } from "@/lib/extract/variant-labels";
import type { HeldLine, KnownVariant } from "@/lib/run/route-evidence";
import { quote } from "../wording";

export interface Wanted extends KnownVariant {
  name: string;
  others: readonly KnownVariant[];
  /** More than one where an add was tried again, and both may have counted. */
  quantities: readonly number[];
}

export interface Holding {
  state: "held" | "lost" | "wrong" | "unclear";
  /** To finish "The cart …". */
  what: string;
}

const isOf = ({ ids }: KnownVariant, line: HeldLine): boolean =>
  line.ids.some((id) => ids.map(bareId).includes(bareId(id)));
const describe = ({ text, ids }: HeldLine): string => quote(text || ids.join(" "));

function identity(line: HeldLine, wanted: Wanted): "ours" | "other_variant" | "unknown" {
  const beyondName = line.text.replaceAll(wanted.name, " ");
  const names = ({ labels }: KnownVariant): boolean => labels.length > 0 && namesAll(beyondName, labels);
  if (wanted.labels.length > 0 && !names(wanted) && wanted.others.some(names)) return "other_variant";
  if (isOf(wanted, line)) return "ours";
  if (wanted.others.some((other) => isOf(other, line))) return "other_variant";
  return shareFound(wanted.name, line.text) >= 0.8 && line.quantity !== null ? "ours" : "unknown";
}

/** What a cart that was empty says of an add. Lines that the store puts beside ours, such as a gift, are its own affair. */
export function holding(lines: readonly HeldLine[], wanted: Wanted): Holding {
  if (lines.length === 0) return { state: "lost", what: "was empty" };
  const ours = lines.find((line) => identity(line, wanted) === "ours");
  if (ours) {
    if (ours.quantity === null || wanted.quantities.includes(ours.quantity))
      return { state: "held", what: `held ${describe(ours)}` };
    // A pack size or a minimum may explain it.
    return {
      state: "unclear",
      what: `held ${ours.quantity} of ${describe(ours)}, where we had asked for ${wanted.quantities[0]}`,
    };
  }
  const other = lines.find((line) => identity(line, wanted) === "other_variant");
  const asked = wanted.labels.length > 0 ? quote(wanted.labels.join(" / ")) : "the one that we asked for";
  if (other) return { state: "wrong", what: `held another variant, ${describe(other)}, in place of ${asked}` };
  return {
    state: "unclear",
    what: `held ${lines.slice(0, 3).map(describe).join(", ")}, which we could not match to the product`,
  };
}
