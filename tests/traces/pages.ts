import { blobNameFor } from "@/lib/engine/blob-stores";
import type { Exchange } from "@/lib/run/exchange";
import type { Measurement, TextRun, TraceEvidence } from "@/lib/run/trace-evidence";
import { buildTrace } from "@/lib/traces/build-trace";

export const PRODUCT_URL = "https://shop.example/products/harbour-shirt";
export const PHOTOGRAPH = {
  width: 1280,
  height: 900,
  image: `${"a".repeat(64)}.jpg`,
  image_width: 1280,
  image_height: 900,
};

export function jsonLd(product: object = {}, offer: object = {}) {
  const offers = {
    "@type": "Offer",
    price: "31.00",
    priceCurrency: "USD",
    availability: "https://schema.org/InStock",
    ...offer,
  };
  const data = { "@context": "https://schema.org", "@type": "Product", name: "Harbour Shirt", offers, ...product };
  return `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
}

/** A run on a line of its own, ten pixels to a letter. */
export function runAt(
  line: number,
  text: string,
  more: Partial<TextRun> & { x?: number; height?: number } = {},
): TextRun {
  const { x = 100, height = 20, ...rest } = more;
  return { text, block: line, box: { x, y: line * 30, width: text.length * 10, height }, ...rest };
}

interface Sketch extends Partial<Pick<TraceEvidence, "question" | "options" | "photograph" | "agent">> {
  body: string;
  head?: string;
  /** Null where nothing was measured. */
  measured?: Partial<Measurement> | null;
  policies?: Partial<Record<"shipping" | "returns", string | number | Exchange["failure"]>>;
}

/** The trace of a page that is written here, and was never in a browser. */
export function traceOf({ body, head = "", measured = {}, policies = {}, ...evidence }: Sketch) {
  const blobs = new Map<string, Uint8Array>();
  const put = (text: string) => {
    const name = blobNameFor(Buffer.from(text), "txt");
    blobs.set(name, Buffer.from(text));
    return name;
  };
  const other_pages = (["shipping", "returns"] as const).flatMap((topic) => {
    const given = policies[topic];
    if (!given) return [];
    const url = `https://shop.example/policies/${topic}`;
    const status = typeof given === "number" ? given : 200;
    const response = { status, headers: {}, body: put(`<main>${given}</main>`), truncated: false };
    const answer = typeof given === "object" ? { response: null, failure: given } : { response, failure: null };
    return [
      {
        topic,
        exchange: { url, final_url: url, at: "2026-01-01T00:00:00.000Z", duration_ms: 1, attempts: 1, ...answer },
      },
    ];
  });
  const whole = { width: 1280, height: 900, page_height: 900, cut_short: false, runs: [] };
  return buildTrace(
    {
      url: PRODUCT_URL,
      rendered: put(`<html data-rendered><head>${head}</head><body>${body}</body></html>`),
      measurement: measured && put(JSON.stringify({ ...whole, ...measured })),
      photograph: PHOTOGRAPH,
      options: [],
      other_pages,
      question: null,
      agent: null,
      ...evidence,
    },
    (name) => blobs.get(name) ?? null,
  );
}
