import { foldWords } from "@/lib/lexicon/phrases";

/** The option values in a variant's title: "Apron - M / Ink" has "M" and "Ink". */
export function labelsIn(title: string, productName: string | null): string[] {
  return (productName ? title.replace(productName, "") : title)
    .split(/\s+[-–—/|]\s+|,\s+/)
    .map((part) => part.replace(/^[\s\-–—:(]+|[\s)]+$/g, ""))
    .filter((part) => foldWords(part) !== "" && part !== "Default Title");
}

/** Whether a text names each of these values, in whole words. */
export function namesAll(text: string, values: readonly string[]): boolean {
  const words = ` ${foldWords(text)} `;
  return values.every((value) => words.includes(` ${foldWords(value)} `));
}

/** The candidate whose labels are these values; where none is exactly, the only one that names them all. */
export function withValues<Item extends { labels: string[] }>(
  items: readonly Item[],
  values: readonly string[],
): Item | undefined {
  const isExact = ({ labels }: Item): boolean =>
    values.every((value) => labels.some((label) => foldWords(label) === foldWords(value)));
  const near = items.filter(({ labels }) => namesAll(labels.join(" "), values));
  return items.find(isExact) ?? (near.length === 1 ? near[0] : undefined);
}
