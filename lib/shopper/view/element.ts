import { regionOf } from "@/lib/extract/html/appearance";
import type { Region } from "@/lib/extract/html/element";
import { oneLine } from "@/lib/extract/page";
import { foldWords } from "@/lib/lexicon/phrases";
import type { Box } from "@/lib/run/vocabulary";
import type { SnapshotElement } from "./snapshot";

const INLINE_TAGS = new Set(["span", "b", "i", "em", "strong", "sup", "sub", "small", "bdi", "u", "mark", "slot"]);
const LOWEST_DRAWER = 300;
const NO_BOX: Box = { x: 0, y: 0, width: 0, height: 0 };

export function elementKey(document: string, id: number): string {
  return `${document}:${id}`;
}

/** "btnAddToCart" and "btn--add_to_cart" both become "btn add to cart". */
export function identifierWords(identifier: string): string {
  return foldWords(identifier.replace(/([a-z])([A-Z])/g, "$1 $2"));
}

/** An element as it was at one look, in a tree that runs through shadow roots and the store's own frames. */
export class PageElement {
  readonly content: (PageElement | string)[] = [];
  readonly children: PageElement[] = [];
  /** Its place among the view's elements; its descendants are those after it, up to `end`. */
  readonly index: number;
  end: number;
  readonly depth: number;
  private joinedText: string | undefined;
  private shownText: string | undefined;
  private placed: { region: Region; isInContent: boolean } | undefined;

  constructor(
    readonly state: SnapshotElement,
    readonly document: string,
    /** What its links are resolved against. */
    readonly baseUrl: string,
    readonly parent: PageElement | null,
    private readonly all: PageElement[],
  ) {
    this.index = all.push(this) - 1;
    this.end = this.index;
    this.depth = parent ? parent.depth + 1 : 0;
    parent?.content.push(this);
    parent?.children.push(this);
  }

  get id(): number {
    return this.state.id;
  }

  get key(): string {
    return elementKey(this.document, this.id);
  }

  get tag(): string {
    return this.state.tag;
  }

  get box(): Box {
    return this.state.box ?? NO_BOX;
  }

  get isShown(): boolean {
    return this.state.sight === "shown";
  }

  /** Shown, and with room of its own or its children's to be clicked. */
  get isVisible(): boolean {
    return (
      this.isShown && ((this.box.width > 1 && this.box.height > 1) || this.children.some((child) => child.isVisible))
    );
  }

  attribute(name: string): string {
    return Object.hasOwn(this.state.attributes, name) ? (this.state.attributes[name] ?? "") : "";
  }

  has(name: string): boolean {
    return Object.hasOwn(this.state.attributes, name);
  }

  /** The text that a person sees in it. */
  get text(): string {
    this.shownText ??= oneLine(this.rawText());
    return this.shownText;
  }

  /** Text directly inside it, shown or not. */
  get ownText(): string {
    if (this.content.length === this.children.length || this.state.glyph) return "";
    return oneLine(this.content.filter((part) => typeof part === "string").join(" "));
  }

  private rawText(): string {
    if (this.state.sight === "absent" || this.state.glyph || this.tag === "select" || this.tag === "title") return "";
    this.joinedText ??= this.content
      .map((part) => {
        if (typeof part === "string") return this.isShown ? part : "";
        return INLINE_TAGS.has(part.tag) && !part.standsApart() ? part.rawText() : ` ${part.rawText()} `;
      })
      .join("");
    return this.joinedText;
  }

  /** Inline tags that a style sheet has set apart, as in a row of flex items, do not run into their neighbours. */
  private standsApart(): boolean {
    const siblings = this.parent?.children ?? [];
    const place = siblings.length > 50 ? -1 : siblings.indexOf(this);
    const touches = (left?: PageElement, right?: PageElement): boolean =>
      !left || !right || Math.abs(left.box.x + left.box.width - right.box.x) <= 2;
    return place < 0 || !touches(siblings[place - 1], this) || !touches(this, siblings[place + 1]);
  }

  /** The page's own header, menu or footer, as against its content. A dialog or a drawer is content. */
  get region(): Exclude<Region, "overlay"> {
    const { region } = this.place();
    return region === "overlay" ? "main" : region;
  }

  private place(): { region: Region; isInContent: boolean } {
    if (!this.placed) {
      const around = this.parent?.place() ?? { region: "main", isInContent: false };
      const isAmongMenus = around.region !== "main" || this.tag === "nav";
      const tag = isAmongMenus && (this.tag === "aside" || this.isPricedDrawer()) ? "dialog" : this.tag;
      // Some themes wrap the whole page in `main`, its own header and footer too.
      const isPagesOwn = this.parent?.tag === "main" && /^(header|footer)$/.test(tag) && this.attribute("id") === tag;
      const isInContent =
        (around.isInContent && !isPagesOwn) || /^(main|article|aside)$/.test(tag) || this.attribute("role") === "main";
      this.placed = { region: regionOf(tag, this.state.attributes, around.region, isInContent), isInContent };
    }
    return this.placed;
  }

  /** Some libraries draw every drawer as a menu, the cart's too. A real menu has many links, and no amount. */
  private isPricedDrawer(): boolean {
    if (!this.state.floats || this.box.height < LOWEST_DRAWER) return false;
    return /\p{Sc}|\d[.,]\d\d\b/u.test(this.text) && this.descendants.filter((inner) => inner.has("href")).length < 8;
  }

  /** Those of a list in document order that lie in it, itself included. */
  among(ordered: readonly PageElement[]): PageElement[] {
    const firstFrom = (index: number): number => {
      let [low, high] = [0, ordered.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((ordered[middle]?.index ?? index) < index) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    return ordered.slice(firstFrom(this.index), firstFrom(this.end + 1));
  }

  get descendants(): PageElement[] {
    return this.all.slice(this.index + 1, this.end + 1);
  }

  /** Itself and its descendants. */
  get subtree(): PageElement[] {
    return this.all.slice(this.index, this.end + 1);
  }

  /** Itself, then each ancestor. */
  get lineage(): PageElement[] {
    const line: PageElement[] = [];
    for (let at: PageElement | null = this; at; at = at.parent) line.push(at);
    return line;
  }

  /** The nearest of its lineage that is fixed to the window. */
  get floatingAncestor(): PageElement | null {
    return this.closest((ancestor) => ancestor.state.floats === true);
  }

  contains(other: PageElement): boolean {
    return other.index >= this.index && other.index <= this.end;
  }

  closest(matches: (element: PageElement) => boolean): PageElement | null {
    for (let at: PageElement | null = this; at; at = at.parent) if (matches(at)) return at;
    return null;
  }

  commonAncestor(other: PageElement): PageElement {
    return this.closest((ancestor) => ancestor.contains(other)) ?? this;
  }

  /** The element of its own document that has this `id` attribute, nearest first, as shadow roots repeat ids. */
  referenced(id: string): PageElement | null {
    const matches = this.all.filter((other) => other.state.attributes.id === id && other.document === this.document);
    return matches.sort((a, b) => this.commonAncestor(b).depth - this.commonAncestor(a).depth)[0] ?? null;
  }
}

/** Works something out once for each element. */
export function oncePerElement<T>(compute: (element: PageElement) => T): (element: PageElement) => T {
  const known = new WeakMap<PageElement, T>();
  return (element) => {
    if (!known.has(element)) known.set(element, compute(element));
    return known.get(element) as T;
  };
}
