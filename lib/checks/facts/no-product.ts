import { isEmptyShell, isPasswordField } from "@/lib/extract/page-kind";
import type { ScanEvidence } from "@/lib/run/evidence";
import { counted, pathOf, sentences } from "../wording";
import { type Fetched, isWall } from "./fetched";
import { NOT_REACHED, type Outcome, type Stop } from "./outcome";
import type { SeenPage } from "./seen-page";

type Candidate = Fetched & { expected: "product" | "listing" };

/** Why a scan that was served the home page found no product. */
export function whyNoProduct(evidence: ScanEvidence, candidates: Candidate[], homePage: SeenPage | null): Outcome {
  if (evidence.abort) return NOT_REACHED;
  const likely = candidates.filter(({ expected }) => expected === "product");
  const telling = likely.length > 0 ? likely : candidates;
  const stops = telling.flatMap((candidate): Stop[] =>
    candidate.state === "done" ? [] : [{ state: candidate.state, obstacle: candidate.obstacle }],
  );
  // Most, and not all: a link that only looked like a product's must not hide what keeps us from the real ones.
  const most = (test: (stop: Stop) => boolean): Stop | undefined =>
    stops.filter(test).length * 2 > telling.length ? stops.find(test) : undefined;
  const broken = likely.length > 0 ? most(({ state }) => state === "failed") : undefined;
  return (
    most(({ obstacle }) => isWall(obstacle)) ??
    most(({ state }) => state === "closed") ??
    stops.find(({ state }) => state === "unmeasured") ??
    signInWall(evidence, candidates, homePage) ??
    noProductSeen(evidence.home_url, candidates.length, broken, homePage)
  );
}

/** Every address that answered led to one page, which asks for a password. */
function signInWall({ home }: ScanEvidence, candidates: Candidate[], homePage: SeenPage | null): Stop | null {
  if (!home || !homePage) return null;
  const { url, page } = homePage;
  // Many an open home page has a sign-in box in its header.
  const wasSentAway = pathOf(home.url) !== pathOf(home.final_url);
  const asks = page.elements.some(
    (field) => isPasswordField(field) && !field.hidden && (wasSentAway || field.region === "main"),
  );
  const elsewhere = ({ state, exchange }: Candidate): boolean =>
    state === "done" && new URL(exchange.final_url).pathname !== new URL(url).pathname;
  if (!asks || candidates.some(elsewhere)) return null;
  const detail = `Your home page led to a sign-in form at ${pathOf(url)}, and we saw no page beyond it.`;
  return { state: "failed", obstacle: { kind: "sign_in", url, detail } };
}

function noProductSeen(url: string, tried: number, broken: Stop | undefined, homePage: SeenPage | null): Stop {
  const detail = sentences(
    tried === 0
      ? "We saw no link to a product in your home page's HTML or in a sitemap"
      : `We tried your home page and ${counted(tried, "other page")}, and none was a single product's page`,
    broken?.obstacle.detail,
    homePage &&
      isEmptyShell(homePage.page) &&
      "The home page arrives empty and is filled in by scripts, which a scan does not run",
  );
  return { state: "failed", obstacle: { kind: "no_product", url, ...broken?.obstacle, detail } };
}
