import type { ReactElement } from "react";
import { claimPath } from "@/components/account/paths";
import { orderPath } from "@/components/commerce/paths";
import { ButtonLink, CodeBlock, Disclosure, Notice, Page } from "@/components/ui";
import { fixPlatform } from "@/lib/checks/fix-recipe";
import { EDIT_ROBOTS } from "@/lib/checks/recipes/places";
import type { StoreAddress } from "@/lib/consent/store-address";
import type { NoSale as Refusal, Sale } from "@/lib/engine/before-sale";
import { OUR_TOKEN } from "@/lib/robots";
import { saleWarnings, WAY_IN } from "@/lib/service/orders/check-sale";
import type { AuditKind } from "@/lib/service/orders/schemas";

/** The lines built from the store's own file; where there are none, a plain group that opens `paths`. */
function RobotsLines({ lines, paths }: { lines: string | null; paths: string[] }): ReactElement {
  const plain = [`User-agent: ${OUR_TOKEN}`, ...paths.map((path) => `Allow: ${path}`)].join("\n");
  return (
    <>
      <CodeBlock label="Add to the end of robots.txt" code={lines?.trim() ?? plain} />
      <p className="text-muted text-sm">
        {lines
          ? "These are built from your own file. They keep your other rules, and change nothing for other bots."
          : `For our shopper alone, this group replaces your general rules, so repeat in it any Disallow line that it should still obey. Where your file already names ${OUR_TOKEN}, change that group instead.`}
      </p>
    </>
  );
}

export function NoSale({
  address,
  check,
  kind,
}: {
  address: StoreAddress;
  check: Refusal;
  kind: AuditKind;
}): ReactElement {
  return (
    <Page
      width="text"
      eyebrow="Order an audit"
      title={<span className="wrap-anywhere">We cannot audit {address.host} yet</span>}
      lead="We look at a store before we take any money, and sell only what we can deliver."
    >
      <div className="space-y-5">
        <Notice tone="warn" title="What stopped us">
          <p className="wrap-anywhere">{check.detail}</p>
        </Notice>
        <h2 className="font-serif text-2xl">The way in</h2>
        <p>{WAY_IN[check.reason]}</p>
        {check.reason === "robots_closed" && <RobotsLines lines={check.robotsLines} paths={["/"]} />}
        <div className="flex flex-wrap gap-3">
          {check.reason === "wall" && <ButtonLink href={claimPath(address.url)}>Add a way in</ButtonLink>}
          {check.reason === "dead_address" && (
            <ButtonLink href={orderPath(new URL("/", address.url).href, kind)}>Audit from the home page</ButtonLink>
          )}
          <ButtonLink
            href={orderPath(address.url, kind)}
            variant={check.reason === "wall" || check.reason === "dead_address" ? "secondary" : "primary"}
          >
            Check again
          </ButtonLink>
        </div>
      </div>
    </Page>
  );
}

function closedCartTitle({ closedCartPaths, routes }: Sale): string {
  if (closedCartPaths.length === 0) return "Your checkout may not be tried";
  return routes.length > 0 ? "We will test your cart by the routes for agents" : "Your cart will not be tried";
}

export function ClosedCart({ check }: { check: Sale }): ReactElement {
  const [warning] = saleWarnings(check);
  if (!warning) return <Notice tone="good">We have just looked: your store answers, and lets our shopper in.</Notice>;
  const { closedCartPaths, suspectPaths, routes, platform, robotsLines } = check;
  const isUntestable = closedCartPaths.length > 0 && routes.length === 0;
  return (
    <div className="space-y-4">
      <Notice tone={closedCartPaths.length > 0 && !isUntestable ? "info" : "warn"} title={closedCartTitle(check)}>
        <p className="wrap-anywhere">
          {platform === "shopify" && "Shopify sets every store up this way. "}
          {warning}{" "}
          {isUntestable && "A walk still finds and reads a product, and is graded on that and on the closed cart."}
        </p>
      </Notice>
      <Disclosure summary="Optional: let our shopper into the cart">
        <p>{EDIT_ROBOTS[fixPlatform(platform)]}</p>
        <RobotsLines lines={robotsLines} paths={[...closedCartPaths, ...suspectPaths]} />
      </Disclosure>
    </div>
  );
}
