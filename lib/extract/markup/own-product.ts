import { contains } from "@/lib/extract/html/element";
import { likeness, shareFound } from "@/lib/extract/likeness";
import type { Page } from "@/lib/extract/page";
import { isHomeUrl, isThisPage } from "@/lib/extract/page-address";
import type { Layout } from "@/lib/extract/shown/layout";
import type { Candidate } from "./candidates";

const SAME_NAME = 0.8;

/** The descriptions of the page's own product, best first: a theme and its apps often each write one. */
export function ownCandidates(page: Page, layout: Layout, candidates: Candidate[]): Candidate[] {
  const ranked = candidates
    .map((candidate) => ({ candidate, fit: fitOf(page, layout, candidate) }))
    .sort((a, b) => b.fit - a.fit);
  const [best] = ranked;
  if (!best || best.fit < 0) return [];
  const isSame = ({ candidate, fit }: (typeof ranked)[number]): boolean =>
    fit >= 0 &&
    (candidate.name === null ||
      best.candidate.name === null ||
      likeness(candidate.name, best.candidate.name) >= SAME_NAME ||
      (fit >= 2 && best.fit >= 2));
  // With nothing to tie it to the page, a product is the page's own only when it has no rivals.
  if (best.fit < 1 && ranked.some((other) => other.fit > best.fit - 0.5 && !isSame(other))) return [];
  return ranked.filter(isSame).map(({ candidate }) => candidate);
}

function fitOf(page: Page, layout: Layout, { name, urls, element }: Candidate): number {
  const { heading } = layout;
  if (element && layout.isAside(element) && !(heading && contains(element, heading.element))) return -1;
  const named = Math.max(
    likeness(name, heading?.text),
    shareFound(name, page.title) * 0.8,
    likeness(name, page.meta.get("og:title")),
  );
  const pages = urls.filter((url) => !isHomeUrl(url) || isHomeUrl(page.url));
  const here = pages.some((url) => isThisPage(page, url));
  const elsewhere = pages.length > 0 && !here;
  const wrapsHeading = element && heading && contains(element, heading.element);
  const nameFit = named >= 0.6 ? 2 * named : 0;
  if (isHomeUrl(page.url) && (elsewhere || nameFit === 0) && !here) return -1;
  return nameFit + (here ? 2 : 0) - (elsewhere ? 1.3 : 0) + (wrapsHeading ? 1 : 0);
}
