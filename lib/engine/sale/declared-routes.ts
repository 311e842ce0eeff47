import { answerText } from "@/lib/extract/answer";
import { detectPlatform } from "@/lib/extract/platform";
import { SIGN_OF_TOOLS } from "@/lib/extract/protocols/tool-output";
import { readUcpManifest } from "@/lib/extract/ucp-manifest";
import type { Exchange } from "@/lib/run/exchange";
import type { Route } from "@/lib/run/verdict";
import type { Session } from "../session";
import type { Survey } from "../survey";

/** As far as plain HTTP shows. Shopify gives every storefront its tools. */
export async function declaredRoutes({ blobs }: Session, { home, pages, files }: Survey): Promise<Route[]> {
  const textOf = async (exchange: Exchange | null): Promise<string> => {
    const { status, headers, body } = exchange?.response ?? {};
    return status === 200 && body ? answerText({ headers, body: await blobs.get(body) }) : "";
  };
  const html = (await Promise.all([home, ...pages.map(({ exchange }) => exchange)].map(textOf))).join("\n");
  const hasTools = SIGN_OF_TOOLS.test(html) || detectPlatform({ headers: home?.response?.headers }) === "shopify";
  const hasUcp = readUcpManifest(await textOf(files.ucp_manifest)) !== null;
  return [...(hasTools ? (["webmcp"] as const) : []), ...(hasUcp ? (["ucp"] as const) : [])];
}
