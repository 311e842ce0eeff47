import type { ReactElement, ReactNode } from "react";
import { Section } from "@/components/ui";
import { FIX_PLATFORMS, fixPlatform } from "@/lib/checks/fix-recipe";
import { formatMs, signingWords, titleFromId } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";
import type { SiteUrl } from "./sources";

const CONSENT_WORDS: Record<RunDocument["consent"]["kind"], string> = {
  "public-scan": "Public pages only",
  "verified-claim": "Given by a verified owner",
  "own-store": "The tester's own store",
};

const OTHER_PLATFORMS: Record<string, string> = {
  abantecart: "AbanteCart",
  "zen-cart": "Zen Cart",
  oscommerce: "osCommerce",
  "cs-cart": "CS-Cart",
  cubecart: "CubeCart",
  "x-cart": "X-Cart",
  nopcommerce: "nopCommerce",
  oxid: "OXID eShop",
  jtl: "JTL-Shop",
  "drupal-commerce": "Drupal Commerce",
  virtuemart: "VirtueMart",
};

export function platformName(platform: string | null): string {
  if (!platform) return "Not recognised";
  const known = fixPlatform(platform);
  return known === "generic"
    ? (OTHER_PLATFORMS[platform] ?? titleFromId(platform.replaceAll("-", " ")))
    : FIX_PLATFORMS[known];
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0 space-y-1">
      <dt className="eyebrow">{name}</dt>
      <dd className="wrap-anywhere text-sm">{children}</dd>
    </div>
  );
}

interface AboutProps {
  run: RunDocument;
  siteUrl: SiteUrl;
  downloads?: ReactNode;
}

export function AboutSection({ run, siteUrl, downloads }: AboutProps): ReactElement {
  const version = `Version ${run.rubric_version}`;
  const methodUrl = `${siteUrl}/titan/rubric/${encodeURIComponent(run.rubric_version)}`;
  return (
    <Section id="about" title="About this report" actions={downloads}>
      <dl className="grid break-inside-avoid grid-cols-2 gap-x-8 gap-y-5 border-line border-t pt-5 md:grid-cols-3 lg:grid-cols-6 print:grid-cols-6">
        <Fact name="Address">{run.url}</Fact>
        <Fact name="Platform">{platformName(run.platform)}</Fact>
        <Fact name="Time taken">{formatMs(run.duration_ms)}</Fact>
        <Fact name="Permission">{CONSENT_WORDS[run.consent.kind]}</Fact>
        <Fact name="Our requests">{signingWords(run)}</Fact>
        <Fact name="Our method">{siteUrl === null ? version : <a href={methodUrl}>{version}</a>}</Fact>
      </dl>
    </Section>
  );
}
