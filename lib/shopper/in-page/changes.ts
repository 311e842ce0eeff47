import { composedParent } from "./composed-tree";
import { now, startTimer } from "./natives";

const changeTimes = new WeakMap<Element, number>();
const observedRoots = new WeakSet<Node>();
let revision = 0;
let waiting: (() => void)[] = [];

function noteChange(): void {
  revision += 1;
  for (const wake of waiting) wake();
  waiting = [];
}

/** A prefetch that these rules start passes no gate, so they go before the browser reads them. */
function dropSpeculationRules(root: ParentNode): void {
  for (const script of root.querySelectorAll('script[type*="speculationrules" i]')) script.remove();
}

export function observeChanges(root: Document | ShadowRoot): void {
  if (observedRoots.has(root)) return;
  observedRoots.add(root);
  new MutationObserver((records) => {
    const at = now();
    for (const record of records) {
      for (const node of record.type === "childList" ? record.addedNodes : [record.target]) {
        const element = node instanceof Text ? composedParent(node) : node;
        if (element instanceof Element) changeTimes.set(element, at);
      }
    }
    dropSpeculationRules(root);
    noteChange();
  }).observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of ["transitionend", "animationend", "change"]) root.addEventListener(type, noteChange, true);
}

export function trackChanges(): void {
  observeChanges(document);
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (init: ShadowRootInit): ShadowRoot {
    const root = attachShadow.call(this, init);
    observeChanges(root);
    return root;
  };
}

export function changedAt(element: Element): number | undefined {
  return changeTimes.get(element);
}

export function currentRevision(): number {
  return revision;
}

/** Resolves when the page is no longer at this revision, or after `limitMs`. */
export function nextChange(seenRevision: number, limitMs: number): Promise<void> {
  if (revision !== seenRevision) return Promise.resolve();
  return new Promise((resolve) => {
    waiting.push(resolve);
    startTimer(resolve, limitMs);
  });
}
