import type { GeneratedFix } from "@/lib/run/check";

/** Collects the markers that stand in for what we could not read. */
export function blanks(): { list: GeneratedFix["fill_in"]; mark(name: string, meaning: string): string } {
  const list: GeneratedFix["fill_in"] = [];
  return {
    list,
    mark(name, meaning) {
      const marker = `FILL_IN_${name}`;
      list.push({ marker, meaning });
      return marker;
    },
  };
}
