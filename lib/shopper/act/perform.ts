import type { Attempt } from "@/lib/run/attempt";
import type { BlobName } from "@/lib/run/blobs";
import type { Box } from "@/lib/run/vocabulary";
import type { Action } from "../action";
import { look } from "../browser/eyes";
import {
  aim,
  click,
  goTo,
  hover,
  loadAgain,
  pressKey,
  removeLayers,
  scrollThrough,
  setValue,
  type Target,
} from "../browser/hands";
import type { PageLoad } from "../browser/page-loads";
import { circumstancesOf } from "../permits/circumstances";
import { permitFor } from "../permits/permit";
import type { Permit } from "../permits/situation";
import { type Covering, coveringOf, findPinningDialog } from "../read/covers";
import type { Shopper } from "../shopper";
import { excerpt, findAgain, nameOf } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl, roleOf } from "../view/names";
import { pause } from "./patience";

/** What the hands did. */
export interface Deed {
  result: Attempt["result"];
  /** The moment of the input itself. */
  at: number;
  /** The load that the tab showed before it. */
  load: PageLoad | null;
  box?: Box;
  screenshot?: BlobName | null;
  covering?: Covering;
  advice?: PageElement;
}

type Done = Omit<Deed, "load">;
type Aimed = Extract<Action, { kind: "press" | "hover" | "aim" }>;

/** The page may shift between our aim and our click. */
const MAX_AIMS = 4;
const MOST_ADVISED = 60;
const MOST_TEXT = 3000;

function ended(result: Attempt["result"]): Done {
  return { result, at: Date.now() };
}

function enforce(shopper: Shopper, action: Action, permit: Permit | null): Promise<void> | null {
  return permit && shopper.keeper.enforce(shopper.view, permit.level, circumstancesOf(shopper, action, permit));
}

/** A control that a script has drawn afresh is aimed at anew, if its permit is still the same. */
async function aimAt(
  shopper: Shopper,
  action: Aimed,
  permit: Permit | null,
): Promise<{ control: PageElement; target: Target } | null> {
  const target = await aim(shopper.browser, action.control);
  if (target) return { control: action.control, target };
  shopper.view = await look(shopper.browser);
  const control = findAgain(shopper.view, action.control);
  const again =
    control &&
    permitFor(shopper, { ...action, control })?.level === permit?.level &&
    (await aim(shopper.browser, control));
  return control && again ? { control, target: again } : null;
}

async function useControl(shopper: Shopper, action: Aimed, permit: Permit | null): Promise<Done> {
  const { browser, journal } = shopper;
  for (let aims = 0; aims < MAX_AIMS; aims += 1) {
    const aimed = await aimAt(shopper, action, permit);
    if (!aimed) break;
    const { control, target } = aimed;
    if (target.coveredBy) {
      const view = await look(browser);
      const [cover, covered] = [view.byKey(target.coveredBy), view.byKey(control.key)];
      if (cover && covered) return { ...ended("covered"), covering: coveringOf(view, cover, covered) };
      continue;
    }
    if (action.kind === "hover") await hover(browser, target);
    if (action.kind !== "press") return { ...ended("done"), box: target.box };
    const [screenshot] = await Promise.all([
      action.isPictured ? journal.picture() : null,
      enforce(shopper, action, permit),
    ]);
    const at = await click(browser, target);
    if (at !== null) return { result: "done", at, box: target.box, screenshot };
  }
  const covering = shopper.view.byKey(action.control.key)?.isVisible ? findPinningDialog(shopper.view) : null;
  return covering ? { ...ended("covered"), covering } : ended("gone");
}

async function openAddress(shopper: Shopper, url: string, ifThere = false): Promise<Done> {
  const { browser } = shopper;
  const asked =
    ifThere && (await browser.access.client.get(url, { headersOnly: true, secondTry: false, followRedirects: false }));
  if (asked && (asked.exchange.response?.status ?? 404) >= 400) return ended("gone");
  const at = Date.now();
  await (url === shopper.view.url ? loadAgain(browser, url) : goTo(browser, url));
  return { result: "done", at };
}

/** A model is shown only what could be pressed, and its choice is pressed under the same permit as ours. */
async function askModel(shopper: Shopper, question: string, controls: readonly PageElement[]): Promise<Done> {
  const { adviser, view, browser } = shopper;
  const mayPress = (control: PageElement): boolean =>
    permitFor(shopper, { kind: "press", control, purpose: "look", summary: "" })?.level !== "denied";
  const candidates = adviser ? controls.filter(mayPress).slice(0, MOST_ADVISED) : [];
  if (!adviser || candidates.length === 0) return ended("gone");
  const described = candidates.map((control) =>
    [roleOf(control) ?? control.tag, nameOf(control), linkUrl(control)].filter(Boolean).join(" | "),
  );
  const began = Date.now();
  const place = await adviser({ question, url: view.url, text: excerpt(view.text, MOST_TEXT), controls: described });
  browser.gate.noteHold(Date.now() - began);
  return { ...ended("done"), advice: candidates[place ?? -1] };
}

async function carryOut(shopper: Shopper, action: Action, permit: Permit | null): Promise<Done> {
  const { browser } = shopper;
  if (action.kind === "press" || action.kind === "hover" || action.kind === "aim")
    return useControl(shopper, action, permit);
  if (action.kind === "ask") return askModel(shopper, action.question, action.candidates);
  await enforce(shopper, action, permit);
  if (action.kind === "open") return openAddress(shopper, action.url, action.ifThere);
  const done = ended("done");
  if (action.kind === "set") await setValue(browser, action.control, action.value);
  if (action.kind === "key") await pressKey(browser, action.key);
  if (action.kind === "hide") await removeLayers(browser, action.layers);
  return action.kind === "scroll" && !(await scrollThrough(browser)) ? ended("gone") : done;
}

/** Does what the permit allows of an action. */
export async function perform(shopper: Shopper, action: Action, permit: Permit | null): Promise<Deed> {
  const { browser } = shopper;
  if (permit?.level !== "denied" && action.pauseMs) await pause(browser, action.pauseMs);
  const load = browser.loads.current();
  return { ...(permit?.level === "denied" ? ended("denied") : await carryOut(shopper, action, permit)), load };
}
