import { openSession } from "@/lib/engine/session";
import { openGuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { NavigationRefused } from "@/lib/shopper/browser/navigation-gate";
import { emptyWalkLog, Journal } from "@/lib/shopper/journal";
import { pursue } from "@/lib/shopper/loop";
import { press } from "@/lib/shopper/propose/press";
import { productOn } from "@/lib/shopper/read/product-page";
import { Shopper } from "@/lib/shopper/shopper";
import { visibleControls } from "@/lib/shopper/view/controls";
import { seededRandom } from "@/tests/stores/generator/random";
import { localRunOptions } from "@/tests/support/run-options";

const PURPOSES = ["add", "checkout", "follow", "choose-option", "close-overlay", "continue-as-guest", "read-cart"];
const waits = [{ patience: "reaction" }];

/** Presses whatever a page shows, mostly in its content, under whatever purpose comes to mind. */
function* atRandom(shopper, url, random, presses) {
  for (let pressed = 0; pressed < presses; pressed += 1) {
    shopper.item = productOn(shopper.view)?.item ?? shopper.item;
    const all = visibleControls(shopper.view);
    const inContent = all.filter(({ region }) => region === "main");
    const controls = inContent.length > 0 && random.chance(0.85) ? inContent : all;
    if (controls.length === 0 || shopper.hasLoadFailed)
      yield { kind: "open", url, purpose: "open", summary: "", waits };
    else yield* press(shopper, random.pick(controls), { purpose: random.pick(PURPOSES), summary: "", waits });
    if (random.chance(0.1)) yield { kind: "key", key: "Enter", purpose: "look", summary: "", waits };
  }
}

export async function pressAtRandom(url: string, seed: number, presses = 14, options = localRunOptions()) {
  const session = await openSession(url, "walk", options);
  const browser = await openGuardedBrowser(session);
  const shopper = new Shopper(browser, new Journal(browser, emptyWalkLog()), Number.POSITIVE_INFINITY);
  try {
    await pursue(shopper, "add", atRandom(shopper, url, seededRandom(seed + 1), presses));
  } catch (error) {
    if (!(error instanceof NavigationRefused)) throw error;
  } finally {
    await browser.close();
    await session.close();
  }
  return shopper;
}
