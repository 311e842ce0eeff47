import { shareFound } from "@/lib/extract/likeness";
import { bareId } from "@/lib/extract/protocols/variant-id";
import { namesAll } from "@/lib/extract/variant-labels";
import type { HeldLine, KnownVariant } from "@/lib/run/route-evidence";
import { quote } from "../wording";

export interface Wanted extends KnownVariant {
  name: string;
  others: readonly KnownVariant[];
  quantity: number;
  /** What the cart held before. */
  besides?: readonly Wanted[];
}

export interface Holding {
  state: "held" | "lost" | "wrong" | "unclear";
  /** To finish "The cart …". */
  what: string;
}

const isOf = ({ ids }: KnownVariant, line: HeldLine): boolean =>
  line.ids.some((id) => ids.map(bareId).includes(bareId(id)));
/** A bare number on a line may as well be its price or its quantity. */
const isInWords = ({ labels }: KnownVariant): boolean => labels.some((label) => /\p{L}/u.test(label));
const describe = ({ text, ids }: HeldLine): string => quote(text || ids.join(" "));

export function identity(line: HeldLine, wanted: Wanted): "ours" | "other_variant" | "unknown" {
  const beyondName = line.text.replaceAll(wanted.name, " ");
  const names = ({ labels }: KnownVariant): boolean => labels.length > 0 && namesAll(beyondName, labels);
  if (wanted.labels.length > 0 && !names(wanted) && wanted.others.filter(isInWords).some(names)) return "other_variant";
  if (isOf(wanted, line)) return "ours";
  if (wanted.others.some((other) => isOf(other, line))) return "other_variant";
  return shareFound(wanted.name, line.text) >= 0.8 ? "ours" : "unknown";
}

/** What a cart says of an add. Lines that the store puts beside ours, such as a gift, are its own affair. */
export function holding(all: readonly HeldLine[], wanted: Wanted, tries = 1): Holding {
  const lines = all.filter((line) => !wanted.besides?.some((earlier) => identity(line, earlier) === "ours"));
  if (lines.length === 0) return { state: "lost", what: all.length === 0 ? "was empty" : "held nothing new" };
  const ours = lines.find((line) => identity(line, wanted) === "ours");
  if (ours) {
    // Where an add was tried again, each try may have counted.
    const times = (ours.quantity ?? wanted.quantity) / wanted.quantity;
    if (Number.isInteger(times) && times >= 1 && times <= tries)
      return { state: "held", what: `held ${describe(ours)}` };
    // A pack size or a minimum may explain it.
    return {
      state: "unclear",
      what: `held ${ours.quantity} of ${describe(ours)}, where we had asked for ${wanted.quantity}`,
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
