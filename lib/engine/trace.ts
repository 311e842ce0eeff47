import type { BlobStore } from "@/lib/run/blobs";
import type { OtherPage, TraceEvidence } from "@/lib/run/trace-evidence";
import type { GuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { type Portrait, photograph } from "@/lib/shopper/browser/photograph";
import type { StoreAccess } from "@/lib/shopper/browser/store-access";
import { productOn } from "@/lib/shopper/read/product-page";
import { renderedHtml } from "@/lib/shopper/read/rendered-html";
import type { View } from "@/lib/shopper/view/view";
import { findOptionGroups } from "@/lib/shopper/widgets/option-groups";
import { readPage } from "@/lib/traces/passages";
import { jpegSize } from "@/lib/traces/picture";
import { findPolicyLink } from "@/lib/traces/policy-links";
import { readQuestion } from "@/lib/traces/question";
import { POLICY_TOPICS, policyStatements } from "@/lib/traces/statements";

function optionsOn(view: View): TraceEvidence["options"] {
  const item = productOn(view)?.item;
  return (item ? findOptionGroups(view, item) : [])
    .map(({ name, values, isDoubtful }) => ({ name, offered: values.filter(({ label }) => label && !isDoubtful) }))
    .filter(({ offered }) => offered.length > 0)
    .map(({ name, offered }) => ({
      name,
      values: offered.map(({ label }) => label),
      sold_out: offered.flatMap(({ label, isAvailable }) => (isAvailable ? [] : [label])),
    }));
}

async function keep(
  portrait: Portrait | null,
  blobs: BlobStore,
): Promise<Pick<TraceEvidence, "measurement" | "photograph">> {
  if (!portrait) return { measurement: null, photograph: null };
  const { measurement, image } = portrait;
  const size = image && jpegSize(image);
  const { width, height } = measurement;
  return {
    // As `txt`, so that an owner's secret is taken out of it as it is out of a page.
    measurement: await blobs.put(Buffer.from(JSON.stringify(measurement)), "txt"),
    photograph: size && {
      width,
      height,
      image: await blobs.put(image, "jpg"),
      image_width: size.width,
      image_height: size.height,
    },
  };
}

/** Photographs and measures the product page that the tab is on. A page that cannot be pictured still gets its trace. */
export async function gatherTrace(browser: GuardedBrowser, view: View): Promise<TraceEvidence> {
  const { blobs } = browser.access;
  const portrait = await photograph(browser, view);
  return {
    url: view.url,
    rendered: await blobs.put(Buffer.from(renderedHtml(view)), "txt"),
    ...(await keep(portrait, blobs)),
    options: optionsOn(view),
    other_pages: [],
    question: null,
    agent: null,
  };
}

/** Fetches the shipping and returns pages, where the product's page is silent on them or the question asks. */
export async function readPolicyPages(
  { client, grant }: Pick<StoreAccess, "client" | "grant">,
  view: View,
  question = "",
): Promise<OtherPage[]> {
  const { page, passages } = readPage(renderedHtml(view), view.url);
  const asked = readQuestion(question, null).map(({ topic }) => topic);
  const wanted = POLICY_TOPICS.filter(
    (topic) => asked.includes(topic) || policyStatements(passages, topic).length === 0,
  );
  const links = wanted.flatMap((topic) => {
    const url = findPolicyLink(page, topic, (link) => grant.inScope(link));
    return url ? [{ topic, url }] : [];
  });
  const fetched = await Promise.all(
    [...new Set(links.map(({ url }) => url))].map(async (url) => ({
      url,
      ...(await client.get(url, { secondTry: false })),
    })),
  );
  return fetched.flatMap(({ url, exchange }) =>
    links.filter((link) => link.url === url).map(({ topic }) => ({ topic, exchange })),
  );
}
