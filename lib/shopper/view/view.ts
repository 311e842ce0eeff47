import { withoutSessionIds } from "@/lib/extract/session-ids";
import { PageElement } from "./element";
import type { Activity, Snapshot } from "./snapshot";

/** A document, with those of its frames by the id of their frame elements. */
export interface FrameSnapshot {
  snapshot: Snapshot;
  frames: Map<number, FrameSnapshot>;
}

function snapshotsIn({ snapshot, frames }: FrameSnapshot): Snapshot[] {
  return [snapshot, ...[...frames.values()].flatMap(snapshotsIn)];
}

/** The whole page at one moment. Everything that the shopper concludes is a pure function of one or two of these. */
export class View {
  readonly elements: PageElement[];
  /** The page's first, then its frames'. */
  readonly activities: Activity[];
  readonly snapshot: Snapshot;
  /** The page's address, then its frames'. */
  readonly addresses: string[];
  /** The card that is read as if it were the whole page, with its title. */
  focus: { card: PageElement; title: PageElement } | null = null;
  private remembered: Map<unknown, unknown>;

  /** `same` is an earlier view of a page that has not changed since, whose readings still hold. */
  constructor(
    private readonly page: FrameSnapshot,
    readonly takenAt: number,
    same?: View,
  ) {
    const documents = snapshotsIn(page);
    this.snapshot = page.snapshot;
    this.activities = documents.map(({ activity }) => activity);
    this.addresses = documents.map(({ url }) => withoutSessionIds(url));
    this.elements = same?.elements ?? [];
    this.remembered = same?.remembered ?? new Map();
    if (!same) this.build(page);
  }

  private build(page: FrameSnapshot): void {
    this.graft(page, null);
    for (const element of this.elements.toReversed()) {
      if (element.parent) element.parent.end = Math.max(element.parent.end, element.end);
    }
    // An app that is fixed to the window as a whole lies over nothing.
    const shell = this.elements.find((element) => element.state.floats && element.text.length > this.text.length * 0.9);
    if (shell?.descendants.some((inner) => /^(header|main|nav)$/.test(inner.tag))) shell.state.floats = false;
  }

  get url(): string {
    return this.addresses[0] ?? "";
  }

  get text(): string {
    return this.elements[0]?.text ?? "";
  }

  focusedOn(focus: View["focus"]): View {
    const view = new View(this.page, this.takenAt, this);
    view.focus = focus;
    view.remembered = new Map();
    return view;
  }

  byKey(key: string): PageElement | null {
    const id = Number(key.slice(key.lastIndexOf(":") + 1));
    return this.elements.find((element) => element.id === id && element.key === key) ?? null;
  }

  /** Works something out once for this view. */
  derive<T>(compute: (view: View) => T): T {
    if (!this.remembered.has(compute)) this.remembered.set(compute, compute(this));
    return this.remembered.get(compute) as T;
  }

  /** The same, for what also depends on something else, such as the item being bought. */
  deriveFor<Subject, T>(subject: Subject, compute: (view: View, subject: Subject) => T): T {
    const bySubject = (this.remembered.get(compute) ?? new Map()) as Map<Subject, T>;
    this.remembered.set(compute, bySubject);
    if (!bySubject.has(subject)) bySubject.set(subject, compute(this, subject));
    return bySubject.get(subject) as T;
  }

  private graft({ snapshot, frames }: FrameSnapshot, holder: PageElement | null): void {
    const shift = holder ? { x: holder.box.x - snapshot.scroll.x, y: holder.box.y - snapshot.scroll.y } : null;
    const built: (PageElement | undefined)[] = [];
    snapshot.nodes.forEach((node, index) => {
      const parent = built[node.parent] ?? holder;
      if ("text" in node) {
        parent?.content.push(node.text);
        return;
      }
      const box = shift && node.box ? { ...node.box, x: node.box.x + shift.x, y: node.box.y + shift.y } : node.box;
      const element = new PageElement(
        { ...node, box },
        snapshot.activity.document,
        snapshot.baseUrl,
        parent,
        this.elements,
      );
      built[index] = element;
      const inner = frames.get(node.id);
      if (inner) this.graft(inner, element);
    });
  }
}

/** Stands for the browser's own error page. */
export function blankView(url: string, takenAt: number): View {
  const activity: Activity = {
    document: "",
    revision: 0,
    busy: false,
    channel: "none",
    storage: "",
    socketSentAt: 0,
    socketStoppedAt: 0,
    handlerError: null,
    invalidField: null,
  };
  const snapshot = {
    url,
    baseUrl: url,
    characterSet: "UTF-8",
    domReadyMs: 0,
    scroll: { x: 0, y: 0 },
    name: "",
    window: { width: 0, height: 0 },
    isCutShort: false,
    activity,
    nodes: [],
  };
  return new View({ snapshot, frames: new Map() }, takenAt);
}
