import type { TextRun } from "@/lib/run/trace-evidence";

/** In the window's coordinates. */
export type Area = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

/** What an element and its ancestors decide about the text in it. */
export interface TextSetting {
  /** What can be drawn here, and what can by an absolutely placed or a fixed descendant. */
  clip: Area;
  absoluteClip: Area;
  fixedClip: Area;
  /** The plain colour behind it, where that is certain. */
  ground: string | null;
  /** A background is painted through its letters. */
  isStencil: boolean;
  block: number;
  role: TextRun["role"];
  inContent: boolean;
}

const TRANSPARENT = /^rgba\(.*, 0\)$/;
const NOWHERE: Area = { left: 0, top: 0, right: 0, bottom: 0 };
let blocks = 0;

export function overlap(a: Area, b: Area): Area {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function pageSetting(clip: Area): TextSetting {
  const clips = { clip, absoluteClip: clip, fixedClip: clip };
  return { ...clips, ground: "rgb(255, 255, 255)", isStencil: false, block: 0, role: undefined, inContent: false };
}

/** The usual ways to keep text for screen readers alone. */
function isClippedAway({ clip, clipPath, position }: CSSStyleDeclaration): boolean {
  const isCut = /absolute|fixed/.test(position) && /^rect\(([01]px,? ?){4}\)$/.test(clip);
  return isCut || /^(inset\(([5-9]\d|100)%\)|circle\(0|polygon\((0(px|%) 0(px|%),? ?)+\))/.test(clipPath);
}

function clipWithin(element: Element, style: CSSStyleDeclaration, around: TextSetting): Area {
  if (isClippedAway(style)) return NOWHERE;
  const { position, overflowX, overflowY, display } = style;
  const outer = position === "fixed" ? around.fixedClip : position === "absolute" ? around.absoluteClip : around.clip;
  const scrollsAsPage =
    element === document.documentElement ||
    (element === document.body && getComputedStyle(document.documentElement).overflow === "visible");
  if (scrollsAsPage || style.overflow === "visible" || display === "inline" || display === "contents") return outer;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const sides = { ...(overflowX !== "visible" && { left, right }), ...(overflowY !== "visible" && { top, bottom }) };
  return overlap(outer, { ...outer, ...sides });
}

function groundWithin(style: CSSStyleDeclaration, around: TextSetting): string | null {
  if (style.backgroundImage !== "none") return null;
  if (!TRANSPARENT.test(style.backgroundColor)) return style.backgroundColor;
  // What is placed by hand may lie over a picture.
  return style.position === "static" ? around.ground : null;
}

function roleWithin(element: Element, style: CSSStyleDeclaration, around: TextSetting): TextRun["role"] {
  if (around.role === "struck" || style.textDecorationLine.includes("line-through")) return "struck";
  if (element.matches("nav, [role=navigation]") || (!around.inContent && element.matches("header, footer"))) {
    return "aside";
  }
  return around.role ?? (element.localName === "h1" ? "heading" : undefined);
}

/** Null when nothing in the element can be seen. */
export function settingWithin(element: Element, style: CSSStyleDeclaration, around: TextSetting): TextSetting | null {
  if (style.display === "none" || style.contentVisibility === "hidden" || Number(style.opacity) <= 0.05) return null;
  const clip = clipWithin(element, style, around);
  const holdsAbsolute = style.position !== "static" || style.transform !== "none" || clip === NOWHERE;
  if (!/^(inline|contents)/.test(style.display)) blocks += 1;
  return {
    clip,
    absoluteClip: holdsAbsolute ? clip : around.absoluteClip,
    fixedClip: around.fixedClip,
    ground: groundWithin(style, around),
    isStencil: around.isStencil || style.backgroundClip === "text",
    block: /^(inline|contents)/.test(style.display) ? around.block : blocks,
    role: roleWithin(element, style, around),
    inContent: around.inContent || element.matches("main, article, section, [role=main]"),
  };
}

export function showsLetters(style: CSSStyleDeclaration, { ground, isStencil }: TextSetting): boolean {
  const ink = style.webkitTextFillColor;
  const standsOut = (!TRANSPARENT.test(ink) && ink !== ground) || isStencil || style.textShadow !== "none";
  return style.visibility === "visible" && standsOut;
}
