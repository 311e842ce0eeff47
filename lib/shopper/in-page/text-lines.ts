import type { TextRun } from "@/lib/run/trace-evidence";
import type { Box } from "@/lib/run/vocabulary";
import { type Area, overlap } from "./text-setting";

export type TextLine = Pick<TextRun, "text" | "box" | "words">;

interface Piece {
  start: number;
  end: number;
  rect: DOMRect;
}

const SMALLEST_LETTER = 4;
const LONGEST_NODE = 20_000;
/** One for all measuring, as the browser must keep every range up to date. */
const range = new Range();

export function boxOf({ left, top, right, bottom }: Area): Box {
  const [x, y] = [Math.round(left), Math.round(top)];
  return { x, y, width: Math.round(right) - x, height: Math.round(bottom) - y };
}

/** Most of it is drawn. */
export function isWithin(rect: DOMRect, clip: Area): boolean {
  const { left, top, right, bottom } = overlap(rect, clip);
  return rect.height >= SMALLEST_LETTER && right - left > rect.width * 0.6 && bottom - top > rect.height * 0.6;
}

export function rectsOf(node: Text, start: number, end: number): DOMRect[] {
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/** Words; or letters, for a word that is broken over lines, as all are in a script without spaces. */
function piecesOf(node: Text, pattern = /\S+/g, from = 0, to = LONGEST_NODE): Piece[] {
  return [...node.data.slice(from, to).matchAll(pattern)].flatMap(({ index, 0: word }) => {
    const [start, end] = [from + index, from + index + word.length];
    const rects = rectsOf(node, start, end);
    const [rect] = rects;
    if (rects.length > 1 && !pattern.unicode) return piecesOf(node, /\S/gu, start, end);
    return rect ? [{ start, end, rect }] : [];
  });
}

function lineOf({ data }: Text, pieces: Piece[]): TextLine {
  let text = "";
  const words = pieces.map(({ start, end, rect }): [number, number, number] => {
    if (/\s/.test(data.charAt(start - 1))) text += " ";
    const at = text.length;
    text += data.slice(start, end);
    return [at, Math.round(rect.left), Math.round(rect.right)];
  });
  if (/\s/.test(data.charAt(pieces.at(-1)?.end ?? 0))) text += " ";
  const edge = (side: keyof Area): number[] => pieces.map(({ rect }) => rect[side]);
  const box = boxOf({
    left: Math.min(...edge("left")),
    top: Math.min(...edge("top")),
    right: Math.max(...edge("right")),
    bottom: Math.max(...edge("bottom")),
  });
  return words.length > 1 ? { text, box, words } : { text, box };
}

/** The part of a text node that is drawn within `clip`, line by line. */
export function linesOf(node: Text, clip: Area): TextLine[] {
  const lines: Piece[][] = [];
  for (const piece of piecesOf(node).filter(({ rect }) => isWithin(rect, clip))) {
    const line = lines.at(-1);
    if (line?.[0] && Math.abs(line[0].rect.top - piece.rect.top) < piece.rect.height / 2) line.push(piece);
    else lines.push([piece]);
  }
  return lines.map((pieces) => lineOf(node, pieces));
}
