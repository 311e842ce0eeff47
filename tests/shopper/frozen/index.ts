import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { productOn } from "@/lib/shopper/read/product-page";
import { nameOf, visibleControls } from "@/lib/shopper/view/controls";
import { View } from "@/lib/shopper/view/view";
import { PAGES } from "./pages";

const saved = JSON.parse(gunzipSync(readFileSync(new URL("snapshots.json.gz", import.meta.url))).toString());

/** A page as Chromium once drew it. */
export function frozen(name: string): View {
  if (saved[name]?.markup !== PAGES[name][1]) throw new Error(`Freeze the pages again: ${name} has changed.`);
  return new View({ snapshot: saved[name].snapshot, frames: new Map() }, 0);
}

/** The same, with one of its texts in other words. */
export function reworded(name: string, from: string, to: string): View {
  const { snapshot } = frozen(name);
  const nodes = snapshot.nodes.map((node) =>
    "text" in node && node.text.trim() === from ? { ...node, text: to } : node,
  );
  return new View({ snapshot: { ...snapshot, nodes }, frames: new Map() }, 0);
}

export const jacket = () => productOn(frozen("product")).item;

export const controlOn = (view: View, name: string) =>
  visibleControls(view).find((control) => nameOf(control) === name);
