import { GOOD_LEAD } from "@/lib/checks/judge/find";
import type { Plan, Scene, Wait } from "../action";
import { revealersOf } from "../read/leads";
import { productOn } from "../read/product-page";
import { findAgain, inWords, visibleControls } from "../view/controls";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { type Lead, leadsFrom } from "./leads";
import { look, press, REACTION } from "./press";

const MAX_REVEALERS = 3;
const MAX_HOVERS = 5;
const LIST_CALL_MS = 3000;

function linkCount(view: View): number {
  return view.elements.filter(linkUrl).length;
}

/** Opens what hides links until it is used: "load more", a menu's toggle, a menu that is built on hover. */
function* reveal(scene: Scene, until: Wait["until"]): Plan {
  const start = scene.view;
  const waysOn = (view: View): number => linkCount(view) + visibleControls(view).length;
  for (const revealer of revealersOf(start).slice(0, MAX_REVEALERS)) {
    const control = findAgain(scene.view, revealer);
    if (!control?.isVisible) continue;
    const summary = `Opened ${inWords(control, "the menu")}`;
    const { attempt } = yield* press(scene, control, {
      purpose: "open",
      summary,
      waits: [{ patience: "page", until }],
    });
    if (attempt.after.wall || waysOn(scene.view) > waysOn(start)) return;
  }
  const menuItems = visibleControls(scene.view).filter(
    (control) => /nav|header/.test(control.region) && !linkUrl(control),
  );
  for (const control of menuItems.slice(0, MAX_HOVERS)) {
    yield { kind: "hover", control, purpose: "look", summary: "", waits: REACTION };
    if (linkCount(scene.view) > linkCount(start)) return;
  }
}

/**
 * Looks at a page until it shows a product, or a good way on. In haste any good link will do, once the page's own
 * requests are answered; otherwise lazy lists are scrolled to and menus opened.
 */
export function* explore(scene: Scene, lead: Lead, isHasty: boolean): Plan {
  const hasLead = (view: View, least: (next: Lead) => boolean): boolean => leadsFrom(scene, view, lead).some(least);
  const isGood = ({ score }: Lead): boolean => score >= GOOD_LEAD;
  const showsProducts = (view: View): boolean =>
    productOn(view) !== null ||
    (lead.expected === "listing" && isHasty && hasLead(view, ({ expected }) => expected === "product"));
  const isEnough: Wait["until"] = (view, { awaits }) =>
    showsProducts(view) || (isHasty && lead.hops === 0 && !awaits(LIST_CALL_MS) && hasLead(view, isGood));
  const drawn = yield look([{ patience: "page", fromLoad: true, until: isEnough }]);
  if (drawn.isMet || drawn.attempt.after.wall) return;
  const scrolled = yield {
    kind: "scroll",
    purpose: "look",
    summary: "",
    waits: [{ patience: "page", until: showsProducts }],
  };
  if (!scrolled.isMet && !(isHasty && hasLead(scene.view, isGood))) yield* reveal(scene, showsProducts);
}
