import { Parser } from "htmlparser2";
import { looksLikeHtml } from "./answer";
import { decodeBody } from "./decode";
import { gunzipStart, isGzip } from "./gunzip";
import { resolveUrl } from "./url";

export interface Sitemap {
  urls: string[];
  /** The children of a sitemap index. */
  sitemaps: string[];
}

export interface SitemapOptions {
  /** Resolves relative entries, which are otherwise kept as written. */
  baseUrl?: string;
  /** Stops after this many entries. */
  limit?: number;
}

const MAX_BYTES = 50 * 1024 * 1024;
const MAX_URL_LENGTH = 2048;
/** Enough for an entry with many images and translations. */
const BYTES_PER_ENTRY = 16 * 1024;
const CHUNK = 4096;
const MAX_DEPTH = 64;
/** Entry elements, and the child that holds the address. RSS and Atom feeds are sitemaps too. */
const ADDRESS_CHILD = new Map(Object.entries({ url: "loc", sitemap: "loc", item: "link", entry: "link" }));

/** Reads an XML or text sitemap, gzipped or not. Anything else gives two empty lists. */
export async function readSitemap(input: Uint8Array | string): Promise<Sitemap> {
  return parseSitemap(input);
}

export function parseSitemap(input: Uint8Array | string, { baseUrl, limit = Infinity }: SitemapOptions = {}): Sitemap {
  const text = sitemapText(input, Math.min(MAX_BYTES, (limit + 64) * BYTES_PER_ENTRY));
  const sitemap: Sitemap = { urls: [], sitemaps: [] };
  const isFull = (): boolean => sitemap.urls.length + sitemap.sitemaps.length >= limit;
  const add = (list: keyof Sitemap, written: string): void => {
    const address = written.trim();
    if (isFull() || address.length > MAX_URL_LENGTH || !/^(?:https?:\/\/\S|\/)/i.test(address)) return;
    const url = baseUrl ? resolveUrl(address, baseUrl) : address;
    if (url) sitemap[list].push(url);
  };
  if (/<(?:\w+:)?(?:urlset|sitemapindex|rss|feed)[\s>]/i.test(text.slice(0, 65536))) readXml(text, add, isFull);
  else if (!looksLikeHtml(text)) {
    for (const [line] of text.matchAll(/[^\r\n]+/g)) if (/^\s*https?:\/\/\S+\s*$/i.test(line)) add("urls", line);
  }
  return sitemap;
}

function sitemapText(input: Uint8Array | string, maxBytes: number): string {
  if (typeof input === "string") return input;
  if (!ArrayBuffer.isView(input)) throw new TypeError("A sitemap must be given as bytes (a Uint8Array) or a string.");
  let bytes = input;
  // Servers often compress a .gz file a second time.
  for (let layer = 0; layer < 2 && isGzip(bytes); layer++) bytes = gunzipStart(bytes, maxBytes);
  return decodeBody(bytes.subarray(0, maxBytes));
}

function readXml(text: string, add: (list: keyof Sitemap, address: string) => void, isFull: () => boolean): void {
  const open: string[] = [];
  let entry: { name: string; depth: number; done: boolean } | null = null;
  let content = "";
  const take = (address: string): void => {
    if (!entry || entry.done || !address.trim()) return;
    entry.done = true;
    add(entry.name === "sitemap" ? "sitemaps" : "urls", address);
  };
  const isAddress = (): boolean => open.length - 1 === entry?.depth && open.at(-1) === ADDRESS_CHILD.get(entry.name);
  const parser = new Parser(
    {
      onopentag(tag, { href, rel = "alternate" }) {
        const name = tag.slice(tag.indexOf(":") + 1).toLowerCase();
        open.push(name);
        content = "";
        // In a feed, <url> is the address of its logo.
        const isEntry = ADDRESS_CHILD.has(name) && !(name === "url" && open[0] === "rss");
        if (!entry && isEntry) entry = { name, depth: open.length, done: false };
        else if (isAddress() && href && rel === "alternate") take(href);
      },
      ontext(piece) {
        if (entry) content += piece;
      },
      onclosetag() {
        if (isAddress() || open.length === entry?.depth) take(content);
        if (open.length === entry?.depth) entry = null;
        content = "";
        open.pop();
      },
    },
    { xmlMode: true },
  );
  // The parser is never ended, so an address that the end of the body cuts off is not taken.
  for (let at = 0; at < text.length && !isFull() && open.length < MAX_DEPTH; at += CHUNK) {
    parser.write(text.slice(at, at + CHUNK));
  }
}
