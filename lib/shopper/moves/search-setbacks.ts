import type { Obstacle } from "@/lib/run/walk-evidence";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { blockedFrameOn, cannotTell, isWall, pathOf, troubleBehind } from "../obstacles";
import { findSignIn } from "../view/checkout-form";
import { says, visibleControls } from "../view/controls";
import type { View } from "../view/view";
import { WORDS } from "../view/words";
import { GOOD_LEAD, type Lead } from "./leads";

const MAX_WALLS = 2;
const SHOP_SIZED_FRAME = 200_000;
const NEARLY_EMPTY = 400;

/** What got in the way of a search for a product, from which its failure is explained. */
export class SearchSetbacks {
  private readonly met: { lead: Lead; obstacle: Obstacle }[] = [];
  /** A reason to think that it was we who missed the product. */
  private doubt: Obstacle | null = null;

  constructor(private readonly browser: GuardedBrowser) {}

  note(lead: Lead, obstacle: Obstacle): void {
    this.met.push({ lead, obstacle });
  }

  /** Looks at a page that opened, and was no product's, for why. */
  noteMiss(lead: Lead, view: View, since: number): void {
    const { url } = view;
    const wasMeantForProduct = lead.expected === "product";
    const trouble = lead.hops === 0 || lead.score > 0 ? troubleBehind(this.browser, view, since) : null;
    const sellsOneThing = visibleControls(view).filter((control) => says(control, WORDS.addToCart)).length === 1;
    this.doubt ??= blockedFrameOn(this.browser, view, SHOP_SIZED_FRAME);
    if (trouble?.kind === "environment" && view.text.length < NEARLY_EMPTY) this.doubt ??= trouble;
    if (wasMeantForProduct && sellsOneThing) {
      this.doubt ??= cannotTell(url, `We could not tell which product the page at ${pathOf(url)} sells.`);
    }
    if ((lead.hops === 0 || wasMeantForProduct || lead.score >= GOOD_LEAD) && findSignIn(view)) {
      this.note(lead, { kind: "sign_in", url, detail: `A sign-in form stands at ${pathOf(url)}.` });
    } else if (trouble && isWall(trouble)) this.note(lead, trouble);
  }

  /** Further pages would meet the same wall, and each challenge costs its waiting time. */
  get isWalledIn(): boolean {
    const walls = this.met.filter(({ obstacle }) => /challenge|age_gate|password_page/.test(obstacle.kind));
    return walls.length >= MAX_WALLS || walls.some(({ obstacle }) => obstacle.kind === "age_gate");
  }

  /** What stood at the home page or at the products, else on a good way to them. Our own trouble comes first. */
  explanation(): Obstacle | null {
    const obstaclesOn = (matters: (lead: Lead) => boolean): Obstacle[] =>
      this.met
        .filter(({ lead, obstacle }) => matters(lead) || obstacle.kind === "age_gate")
        .map(({ obstacle }) => obstacle);
    const direct = obstaclesOn((lead) => lead.hops === 0 || lead.expected === "product");
    const obstacles = direct.length > 0 ? direct : obstaclesOn((lead) => lead.score >= GOOD_LEAD - 1);
    const rank = ({ kind }: Obstacle): number => (kind === "environment" ? 0 : kind === "robots_closed" ? 2 : 1);
    return obstacles.sort((a, b) => rank(a) - rank(b))[0] ?? this.doubt;
  }
}
