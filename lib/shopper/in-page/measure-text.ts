import type { Measurement, TextRun } from "@/lib/run/trace-evidence";
import { composedChildren } from "./composed-tree";
import { findRepeats } from "./repeats";
import { boxOf, isWithin, linesOf, rectsOf } from "./text-lines";
import { pageSetting, settingWithin, showsLetters, type TextSetting } from "./text-setting";

const MAX_DEPTH = 250;

interface Measuring {
  runs: TextRun[];
  maxRuns: number;
  pageHeight: number;
  repeats: ReadonlySet<Element>;
}

/** A field draws its words itself, so its own box is the tightest to be had. */
function fieldRuns(field: HTMLSelectElement | HTMLInputElement, { clip, block, role }: TextSetting): TextRun[] {
  const rect = field.getBoundingClientRect();
  if (!isWithin(rect, clip)) return [];
  const run = { box: boxOf(rect), block, role };
  if (field instanceof HTMLInputElement) {
    return /^(submit|button)$/.test(field.type) ? [{ ...run, text: ` ${field.value} ` }] : [];
  }
  const choices = [...field.options].filter(({ hidden }) => !hidden).map(({ text }) => text);
  return [
    { ...run, text: ` ${field.selectedOptions[0]?.text ?? ""} ` },
    { ...run, text: ` ${choices.join(" ")} `, role: "choices" },
  ];
}

function measureNode(node: Text, { clip, block, role }: TextSetting, { runs }: Measuring): void {
  const last = runs.at(-1);
  if (node.data.trim() !== "") runs.push(...linesOf(node, clip).map((line) => ({ ...line, block, role })));
  else if (last && !last.text.endsWith(" ") && rectsOf(node, 0, node.length).length > 0) last.text += " ";
}

function measureElement(element: Element, around: TextSetting, depth: number, measuring: Measuring): void {
  if (measuring.repeats.has(element)) return;
  const style = getComputedStyle(element);
  const setting = depth < MAX_DEPTH && settingWithin(element, style, around);
  if (!setting) return;
  // Some pages scroll inside a box the size of the window. What lies below it is then not in the picture.
  if (/auto|scroll/.test(style.overflowY) && element.clientHeight > innerHeight * 0.7) {
    measuring.pageHeight = Math.max(measuring.pageHeight, element.scrollHeight);
  }
  if (element instanceof HTMLSelectElement || element instanceof HTMLInputElement) {
    if (showsLetters(style, setting)) measuring.runs.push(...fieldRuns(element, setting));
    return;
  }
  const isFolded = element instanceof HTMLDetailsElement && !element.open;
  for (const child of composedChildren(element)) {
    if (measuring.runs.length > measuring.maxRuns) return;
    if (child instanceof Element && (!isFolded || child.localName === "summary")) {
      measureElement(child, setting, depth + 1, measuring);
    } else if (child instanceof Text && !isFolded && showsLetters(style, setting)) {
      measureNode(child, setting, measuring);
    }
  }
}

/** Every visible run of text with its box, from the top left of the window. A frame shows only its window. */
export function measureText(maxHeight: number, maxRuns: number): Measurement {
  const root = document.documentElement;
  const drawnHeight =
    window === top ? Math.max((document.scrollingElement ?? root).scrollHeight, innerHeight) : innerHeight;
  const [width, height] = [innerWidth, Math.min(drawnHeight, maxHeight)];
  const measuring: Measuring = { runs: [], maxRuns, pageHeight: drawnHeight, repeats: findRepeats() };
  measureElement(root, pageSetting({ left: 0, top: 0, right: width, bottom: height }), 0, measuring);
  const { runs, pageHeight, repeats } = measuring;
  // Below the last text that was read, only the tail of a list is left.
  const lowest = runs.reduce((y, { box }) => Math.max(y, Math.ceil(box.y + box.height)), innerHeight);
  return {
    width,
    height: repeats.size > 0 ? Math.min(height, lowest) : height,
    page_height: pageHeight,
    cut_short: runs.length > maxRuns,
    runs: runs.slice(0, maxRuns),
  };
}
