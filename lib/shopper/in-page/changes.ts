import { composedParent, keepShadowRoot } from "./composed-tree";
import { lastInputAt } from "./input";
import { now, startTimer, stopTimer } from "./natives";
import { spareLayoutOfLongLists } from "./repeats";

/** A count of like changes to one element with no input of ours between them. */
interface Habit {
  shape: string;
  times: number;
  firstAt: number;
  lastAt: number;
}

const CLOCK = /\d:\d\d\b|\d ?[hm]\w* +\d+ ?[ms]/i;
const MANY_RECORDS = 500;
const HABIT_FROM = 3;
const [MOTION_ENDS_MS, LONGEST_MOTION_MS] = [150, 2500];
const changeTimes = new WeakMap<Element, number>();
/** The number of the latest change inside an element, and of the latest to its own attributes. */
const innerChanges = new WeakMap<Element, number>();
const attributeChanges = new WeakMap<Element, number>();
const habits = new WeakMap<Element, Habit>();
const observedRoots = new WeakSet<Node>();
let isWatched = false;
let changes = 0;
let revision = 0;
let motionTimer = 0;
/** The youngest of the motions that scripts drive. */
let motion: Habit | null = null;
let waiting: (() => void)[] = [];

/** Something happened that makes the last look at the page out of date. */
export function noteChange(): void {
  revision += 1;
  for (const wake of waiting) wake();
  waiting = [];
}

export function noteChangeIn(element: Element): void {
  changes += 1;
  for (let at: Element | null = element; at; at = composedParent(at)) innerChanges.set(at, changes);
}

function isHabit(element: Element, shape: string, at: number): boolean {
  const habit = habits.get(element);
  const goesOn = habit?.shape === shape && (habit.times >= HABIT_FROM || habit.lastAt > lastInputAt());
  const times = goesOn ? habit.times + Number(habit.lastAt !== at) : 1;
  habits.set(element, { shape, times, firstAt: goesOn ? habit.firstAt : at, lastAt: at });
  return times >= HABIT_FROM;
}

/** A clock's tick is no news, and a slide or a fade is news only once it has ended. */
function isNews({ type, attributeName }: MutationRecord, element: Element, at: number): boolean {
  if (attributeName === "style" && isHabit(element, "style", at)) {
    const habit = habits.get(element);
    if (habit && habit.firstAt >= (motion?.firstAt ?? 0)) motion = habit;
    stopTimer(motionTimer);
    motionTimer = startTimer(noteChange, MOTION_ENDS_MS);
    return false;
  }
  if (type === "attributes" || element.childElementCount > 8) return true;
  const text = element.textContent ?? "";
  if (text.length > 80 || !/\d/.test(text)) return true;
  const shape = text.replace(/\d+/g, "0");
  const ticked = habits.get(element)?.shape === shape && CLOCK.test(text);
  return !(isHabit(element, shape, at) || ticked);
}

/** A prefetch that these rules start passes no gate, so they go before the browser reads them. */
function dropSpeculationRules(added: Element): void {
  const rules = 'script[type*="speculationrules" i]';
  if (added.matches(rules)) added.remove();
  else if (added.firstElementChild) for (const script of added.querySelectorAll(rules)) script.remove();
}

function elementOf(node: Node): Element | null {
  if (node instanceof ShadowRoot) return node.host;
  return node instanceof Text ? composedParent(node) : node instanceof Element ? node : null;
}

function noteRecords(records: MutationRecord[]): void {
  const at = now();
  const root = document.documentElement;
  if (!isWatched) spareLayoutOfLongLists();
  // Nobody has looked yet, so the parser's many records can be noted as one.
  if (!isWatched && root && records.length > MANY_RECORDS) {
    dropSpeculationRules(root);
    changeTimes.set(root, at);
    return void noteChange();
  }
  const touched = new Set<Element>();
  let hasNews = false;
  for (const record of records) {
    const element = elementOf(record.target);
    if (element) touched.add(element);
    if (element?.localName === "script") dropSpeculationRules(element);
    for (const added of record.addedNodes) if (added instanceof Element) dropSpeculationRules(added);
    // While the page is still being parsed, everything is news.
    if (element && document.readyState !== "loading" && !isNews(record, element, at)) continue;
    hasNews = true;
    if (element && record.type === "attributes") attributeChanges.set(element, changes + 1);
    for (const node of record.type === "childList" ? record.addedNodes : [record.target]) {
      const changed = elementOf(node);
      if (changed) changeTimes.set(changed, at);
    }
  }
  for (const element of touched) noteChangeIn(element);
  if (hasNews) noteChange();
}

function noteEvent(event: Event): void {
  const [target] = event.composedPath();
  if (target instanceof Element) noteChangeIn(target);
  // A picture that arrives moves what is below it, and changes nothing else.
  if (!(target instanceof HTMLImageElement)) noteChange();
}

export function observeChanges(root: Document | ShadowRoot): void {
  if (observedRoots.has(root)) return;
  observedRoots.add(root);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(noteRecords).observe(root, everything);
  for (const type of ["transitionend", "animationend", "change", "load", "toggle", "DOMContentLoaded"]) {
    root.addEventListener(type, noteEvent, true);
  }
}

export function trackChanges(): void {
  observeChanges(document);
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (init: ShadowRootInit): ShadowRoot {
    const root = attachShadow.call(this, init);
    keepShadowRoot(this, root);
    observeChanges(root);
    return root;
  };
}

/** A script moves something, and began from `since` on. Some stores add an item only once it has flown to the cart. */
export function isInMotion(since: number): boolean {
  if (!motion || motion.firstAt < since) return false;
  return now() - motion.lastAt < MOTION_ENDS_MS && now() - motion.firstAt < LONGEST_MOTION_MS;
}

export function changedAt(element: Element): number | undefined {
  return changeTimes.get(element);
}

/** Has each change from now on noted where it happens, and returns the count so far. */
export function watchChanges(): number {
  isWatched = true;
  return changes;
}

export function hasChangedInside(element: Element, sinceCount: number): boolean {
  return (innerChanges.get(element) ?? 0) > sinceCount;
}

export function hasChangedAttributes(element: Element, sinceCount: number): boolean {
  return (attributeChanges.get(element) ?? 0) > sinceCount;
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
