import { Parser } from "htmlparser2";
import { isHidden, isStruck, regionOf } from "./appearance";
import type { PageElement } from "./element";
import { TextBuilder } from "./text-builder";

export interface Tree {
  /** In document order. */
  elements: PageElement[];
  /** What a visitor sees, a line for each block. */
  text: string;
  /** All text as written, scripts and hidden parts included. */
  source: string;
  /** Where each visible text node starts in `text`, and its element. */
  runs: { start: number; element: PageElement }[];
  /** It comes from our browser, and carries hints of what was displayed. */
  rendered: boolean;
}

/** Browsers flatten deeper nesting too. The limit keeps every walk up the tree short. */
const MAX_DEPTH = 256;
const INLINE = new Set(
  "a abbr b bdi bdo big cite code data del em font i ins mark meta link s small span strike strong sub sup time u wbr".split(
    " ",
  ),
);
const CONTENT = new Set(["main", "article", "section", "form", "li"]);

class ShallowParser extends Parser {
  isTooDeep: () => boolean = () => false;
  private flattening = false;

  override onopentagname(start: number, end: number): void {
    this.flattening = this.isTooDeep();
    super.onopentagname(start, end);
  }

  override onclosetag(start: number, end: number): void {
    this.flattening = false;
    super.onclosetag(start, end);
  }

  protected override isVoidElement(name: string): boolean {
    return this.flattening || super.isVoidElement(name);
  }
}

class TreeBuilder {
  readonly elements: PageElement[] = [];
  readonly runs: Tree["runs"] = [];
  readonly open: PageElement[] = [];
  readonly text = new TextBuilder();
  source = "";
  rendered = false;
  private pending = "";
  private contentDepth = 0;
  skippedDepth = 0;

  /** `revealed` holds the places of elements to show whatever their attributes say. */
  constructor(
    private readonly revealed: ReadonlySet<number>,
    private readonly mostChildren: number,
  ) {}

  onopentag(tag: string, attributes: Record<string, string>): void {
    if (this.skippedDepth > 0 || (this.open.at(-1)?.children.length ?? 0) >= this.mostChildren) {
      this.skippedDepth++;
      return;
    }
    this.flush();
    if (tag === "html" && "data-rendered" in attributes) this.rendered = true;
    const parent = this.open.at(-1) ?? null;
    const element: PageElement = {
      tag,
      attributes,
      parent,
      children: [],
      index: this.elements.length,
      lastIndex: this.elements.length,
      start: this.text.length,
      end: this.text.length,
      source: { start: this.source.length, end: this.source.length },
      hidden: parent?.hidden || (isHidden(tag, attributes, this.rendered) && !this.revealed.has(this.elements.length)),
      struck: parent?.struck || isStruck(tag, attributes, this.rendered),
      region: regionOf(tag, attributes, parent?.region ?? "main", this.contentDepth > 0),
      link: parent?.link ?? null,
    };
    if (tag === "a" && "href" in attributes) element.link = element;
    if (CONTENT.has(tag)) this.contentDepth++;
    if (!element.hidden) this.text.boundary(!INLINE.has(tag));
    parent?.children.push(element);
    this.elements.push(element);
    this.open.push(element);
  }

  ontext(text: string): void {
    if (this.skippedDepth === 0) this.pending += text;
  }

  onclosetag(): void {
    if (this.skippedDepth > 0) {
      this.skippedDepth--;
      return;
    }
    this.flush();
    const element = this.open.pop();
    if (!element) return;
    element.lastIndex = this.elements.length - 1;
    element.end = this.text.length;
    element.source.end = this.source.length;
    if (CONTENT.has(element.tag)) this.contentDepth--;
    if (!element.hidden) this.text.boundary(!INLINE.has(element.tag));
  }

  private flush(): void {
    const element = this.open.at(-1);
    if (this.pending && element) {
      this.source += this.pending;
      const start = element.hidden ? null : this.text.add(this.pending, element.tag === "sup");
      if (start !== null) this.runs.push({ start, element });
    }
    this.pending = "";
  }
}

/** It uses no recursion: time and memory are in proportion to the input, however it is nested. */
export function buildTree(html: string, mostChildren: number): Tree {
  const tree = parse(html, new Set(), mostChildren);
  const wrappers = tree.rendered ? [] : hiddenWrappers(tree);
  return wrappers.length > 0 ? parse(html, new Set(wrappers), mostChildren) : tree;
}

/** Some pages hide all their content, main heading included, until a script has run. */
function hiddenWrappers({ elements }: Tree): number[] {
  const headings = elements.filter(({ tag }) => tag === "h1");
  const [first] = headings;
  if (!first?.parent?.hidden || first.region !== "main" || headings.some(({ hidden }) => !hidden)) return [];
  const wrappers: PageElement[] = [];
  for (let outer: PageElement | null = first.parent; outer?.hidden; outer = outer.parent) wrappers.push(outer);
  const isContent = wrappers.every(({ tag }) => tag !== "template" && tag !== "noscript");
  return isContent && wrappers.some(({ index, lastIndex }) => lastIndex - index > 30)
    ? wrappers.map(({ index }) => index)
    : [];
}

function parse(html: string, revealed: ReadonlySet<number>, mostChildren: number): Tree {
  const builder = new TreeBuilder(revealed, mostChildren);
  const parser = new ShallowParser(builder);
  parser.isTooDeep = () => builder.open.length + builder.skippedDepth >= MAX_DEPTH;
  // A root of our own holds fragments, and whatever follows a stray </html>.
  builder.onopentag("#document", {});
  parser.end(html);
  while (builder.open.length > 0) builder.onclosetag();
  const { elements, runs, source, rendered } = builder;
  return { elements, runs, source, rendered, text: builder.text.toString() };
}
