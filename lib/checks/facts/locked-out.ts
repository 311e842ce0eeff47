import type { Page } from "@/lib/extract/page";
import { readPasswordForm } from "@/lib/extract/password-form";
import type { WayInKind } from "@/lib/run/vocabulary";
import { isWall } from "./fetched";
import { type Outcome, type Stop, unmeasured } from "./outcome";

const CHECK_IT = "Check what you gave us, and test again.";

/** A lock that the owner's way in did not open tells us nothing of the store behind it. */
export function lockedOut(home: Outcome, page: Page | undefined, given: readonly WayInKind[]): Stop | null {
  if (home.state !== "failed") return null;
  const { obstacle } = home;
  const refused = (detail: string): Stop => unmeasured(obstacle.url, detail);
  if (page && given.includes("storefront-password")) {
    return readPasswordForm(page)
      ? refused(`The storefront password was refused. ${CHECK_IT}`)
      : refused("We found no form in which to give the storefront password, as a scan runs no scripts.");
  }
  if (obstacle.status === 401 && given.includes("basic-auth")) {
    return refused(`The user name and password were refused. ${CHECK_IT}`);
  }
  const isLock = isWall(obstacle) || obstacle.kind === "password_page";
  return isLock && given.length > 0 ? refused(`Your way in was refused. ${obstacle.detail} ${CHECK_IT}`) : null;
}
