// All that a thread can be asked to do. Each job is pure, and takes and gives plain data.
import { type Answer, answerText } from "@/lib/extract/answer";
import { isSoldOut } from "@/lib/extract/availability";
import { readGoods } from "@/lib/extract/goods";
import { type RankedLink, rankProductLinks, readLinks } from "@/lib/extract/links";
import { type Page, parsePage } from "@/lib/extract/page";
import { isEmptyShell, isPasswordPage } from "@/lib/extract/page-kind";
import { type PasswordForm, readPasswordForm } from "@/lib/extract/password-form";
import { inspectProduct } from "@/lib/extract/product";
import { readPurchaseControls } from "@/lib/extract/purchase-controls";
import { parseSitemap, type Sitemap } from "@/lib/extract/sitemap";
import type { BlobName } from "@/lib/run/blobs";
import type { RunDocument } from "@/lib/run/document";
import type { Evidence } from "@/lib/run/evidence";
import type { Goods } from "@/lib/run/route-evidence";
import type { PurchasePaths } from "@/lib/run/walk-evidence";
import { judge } from "@/lib/scoring/judge";
import { readPage } from "@/lib/traces/passages";
import { policyStatements } from "@/lib/traces/statements";
import { type Listing, listingOf } from "./listing";

export { redactBody } from "./redact";

export interface ServedPage {
  url: string;
  headers?: Answer["headers"];
  bodies: [Uint8Array];
}

export interface FoundProduct {
  url: string;
  name: string | null;
  /** In stock, as far as the page says. */
  isForSale: boolean;
  paths: PurchasePaths;
}

export interface PageSummary {
  product: FoundProduct | null;
  isShell: boolean;
  /** Its best links to products and to listings. None on the page of a product that is for sale. */
  waysOn: RankedLink[];
}

const MOST_LINKS_OF_A_KIND = 1000;

export function summarizePage(served: ServedPage): PageSummary {
  const page = parse(served);
  const product = productOn(page);
  const ranked = product?.isForSale ? [] : rankProductLinks(readLinks(page), page.url);
  const best = (kind: RankedLink["expected"]): RankedLink[] =>
    ranked.filter(({ expected }) => expected === kind).slice(0, MOST_LINKS_OF_A_KIND);
  return { product, isShell: isEmptyShell(page), waysOn: [...best("product"), ...best("listing")] };
}

/** Of a page as the browser drew it, and then as it was served. */
export function findGoods(page: { url: string; bodies: Uint8Array[]; wanted: Goods["options"] }): Goods | null {
  const [drawn = "", served] = page.bodies.map((body) => new TextDecoder().decode(body));
  return readGoods(drawn, page.url, page.wanted, served);
}

export function readListing(served: ServedPage): Listing {
  return listingOf(parse(served));
}

export function statesReturnTerms({ url, bodies }: ServedPage): boolean {
  return policyStatements(readPage(new TextDecoder().decode(bodies[0]), url).passages, "returns").length > 0;
}

export function isLocked(served: ServedPage): boolean {
  return isPasswordPage(parse(served));
}

export function findPasswordForm(served: ServedPage): PasswordForm | null {
  return readPasswordForm(parse(served));
}

export function listSitemap({ url, bodies, limit }: ServedPage & { limit: number }): Sitemap {
  return parseSitemap(bodies[0], { baseUrl: url, limit });
}

export async function judgeEvidence(saved: {
  evidence: Evidence;
  names: BlobName[];
  bodies: Uint8Array[];
}): Promise<RunDocument> {
  const { evidence, names, bodies } = saved;
  const readBlob = (name: BlobName): Uint8Array | null => bodies[names.indexOf(name)] ?? null;
  if (evidence.engine !== "deep") return judge(evidence, readBlob);
  return (await import("@/lib/scoring/judge-deep")).judgeDeep(evidence, readBlob);
}

function parse({ url, headers, bodies: [body] }: ServedPage): Page {
  return parsePage(answerText({ headers, body }), url);
}

function productOn(page: Page): FoundProduct | null {
  const { product } = inspectProduct(page);
  if (!product) return null;
  const { add, cartLinks, checkoutLinks } = readPurchaseControls(page);
  const paths = { add: add.map(({ url }) => url), cart: cartLinks, checkout: checkoutLinks };
  return { url: page.url, name: product.name, isForSale: !isSoldOut(product.availability), paths };
}
