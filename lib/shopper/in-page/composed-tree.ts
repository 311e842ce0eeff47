export const documentId: string = Math.random().toString(36).slice(2);
const ids = new WeakMap<Element, number>();
const elements: WeakRef<Element>[] = [];

const shadowRoots = new WeakMap<Element, ShadowRoot>();

/** A closed root is closed to the page's other scripts, and shown to a person all the same. */
export function keepShadowRoot(host: Element, root: ShadowRoot): void {
  shadowRoots.set(host, root);
}

export function shadowRootOf(element: Element): ShadowRoot | null {
  return element.shadowRoot ?? shadowRoots.get(element) ?? null;
}

export function idOf(element: Element): number {
  let id = ids.get(element);
  if (id === undefined) {
    id = elements.push(new WeakRef(element)) - 1;
    ids.set(element, id);
  }
  return id;
}

/** An id from an earlier document in this frame means nothing here. */
export function elementById(document: string, id: number): Element | null {
  const element = document === documentId ? elements[id]?.deref() : null;
  return element?.isConnected ? element : null;
}

/** Children as they are drawn: a shadow root replaces its host's, and a slot shows what was assigned to it. */
export function composedChildren(element: Element): Iterable<Node> {
  const root = shadowRootOf(element);
  if (root) return root.childNodes;
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : element.childNodes;
}

export function composedParent(node: Element | Text): Element | null {
  const parent = node.assignedSlot ?? node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : null;
}

export function composedContains(ancestor: Element, element: Element): boolean {
  for (let at: Element | null = element; at; at = composedParent(at)) if (at === ancestor) return true;
  return false;
}

export function elementAt(x: number, y: number): Element | null {
  let element = document.elementFromPoint(x, y);
  while (element) {
    const inner = shadowRootOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element) break;
    element = inner;
  }
  return element;
}
