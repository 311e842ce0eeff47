import type { Attempt, Purpose } from "@/lib/run/attempt";
import type { Call } from "./browser/happenings";
import type { Covering } from "./read/covers";
import type { Sign } from "./read/news";
import type { WantedItem } from "./read/wanted-item";
import type { PageElement } from "./view/element";
import type { View } from "./view/view";

/** What has happened behind the page since a wait's start. */
export interface Traffic {
  /** Another page has been loaded. */
  hasLoaded: boolean;
  /** Something was sent or stored. */
  hasActed: boolean;
  hasSign: boolean;
  /** The page raised an alert, or the browser held a form back. */
  hasSpoken: boolean;
  /** Whether a call no older than this is still awaited. */
  awaits(ageMs: number, matters?: (call: Call) => boolean): boolean;
}

/** Watches the page until its goal shows, or until nothing more is under way. */
export interface Wait {
  patience: "page" | "scripts" | "markup" | "touches" | "reaction" | "deferred" | "confirmation" | "answer" | "mask";
  /** Counts what began with the page's load, and not only with this action. */
  fromLoad?: boolean;
  until?(view: View, traffic: Traffic): unknown;
}

type Deed =
  /** `ifThere` first asks outside the tab, so that a wrong guess does not cost a cart that lives in the page. */
  | { kind: "open"; url: string; ifThere?: boolean }
  /** An `aim` only sees whether the control could be pressed. */
  | { kind: "press" | "hover" | "aim"; control: PageElement }
  | { kind: "set"; control: PageElement; value: string }
  | { kind: "key"; key: "Escape" | "Tab" | "Enter" }
  | { kind: "hide"; layers: PageElement[] }
  | { kind: "scroll" | "look" }
  /** Has a model choose among controls. It is answered with none where no model is set. */
  | { kind: "ask"; question: string; candidates: PageElement[] };

/** One thing to do, as data. It is proposed, then permitted, and only then performed. */
export type Action = Deed & {
  purpose: Purpose;
  /** For a shop owner. Where it is empty, the journey does not list the action. */
  summary: string;
  by?: Attempt["by"];
  /** Gives a server that failed the time to recover first. */
  pauseMs?: number;
  waits?: Wait[];
  /** What would show that it worked. */
  signIn?(view: View): Sign | null;
  /** Takes a screenshot for the journey. */
  isPictured?: boolean;
  /** Keeps the page as evidence afterwards. */
  keepsPage?: boolean;
  notes?: Pick<Attempt, "lead" | "product" | "selection" | "dead_end" | "continues" | "drawer_way_on">;
};

export interface Outcome {
  attempt: Attempt;
  before: View;
  view: View;
  /** Its last wait ended at what it waited for. */
  isMet: boolean;
  /** Another page was loaded. */
  hasLoaded: boolean;
  /** What lay over the control. */
  covering: Covering | null;
  /** The model's choice. */
  advice: PageElement | null;
}

/** All that a proposer knows. It gives no hold on the browser. */
export interface Scene {
  readonly view: View;
  readonly item: WantedItem | null;
  readonly attempts: readonly Attempt[];
  /** The tab shows an error page, or none. */
  readonly hasLoadFailed: boolean;
  inScope(url: string): boolean;
  /** In the store itself, or at a payment processor. */
  isOnTheWay(url: string): boolean;
  /** Whether it is too late to begin something that takes this long. */
  isOutOfTime(needsMs?: number): boolean;
}

/** Proposes one action at a time, and hears what came of each. */
export type Plan<Result = void> = Generator<Action, Result, Outcome>;
export type Proposer<Result> = Plan<Result> | AsyncGenerator<Action, Result, Outcome>;

/** A model that picks one of a page's controls by its place in the list, or none. */
export type Adviser = (brief: {
  question: string;
  url: string;
  text: string;
  controls: string[];
}) => Promise<number | null>;
