import type { Metadata } from "next";
import type { ReactElement } from "react";
import { CodeBlock, Notice, Page } from "@/components/ui";
import { CLOSED_ROBOTS, OPEN_TO_ALL, OPEN_TO_US, UCP_MANIFEST } from "./examples";

export const metadata: Metadata = { title: "Open your cart to AI shoppers" };

function RobotsFix(): ReactElement {
  return (
    <>
      <h2>Why the cart is closed</h2>
      <p>
        Many platforms ship a robots.txt like this one, to keep carts out of search results. An agent that obeys it will
        not buy from you.
      </p>
      <CodeBlock label="A robots.txt that closes the cart" code={CLOSED_ROBOTS} copyable={false} />
      <h2>Let agents buy</h2>
      <p>
        Add these lines at the end of the file, with each path spelled as in its <code>Disallow</code> line. Nothing
        else opens. To keep the two pages out of search results, give them a <code>noindex</code> robots tag.
      </p>
      <CodeBlock label="Open the cart to every agent" code={OPEN_TO_ALL} />
      <p>
        An agent that has a group of its own in your file ignores the <code>*</code> group. Add the two{" "}
        <code>Allow</code> lines to its group too.
      </p>
      <h2>Or let only our shopper in</h2>
      <p>
        This lets a walk test your cart before you open it to others. Repeat every other rule of your <code>*</code>{" "}
        group, as <code>/admin</code> is repeated here. Real agents stay out, and your report will say so.
      </p>
      <CodeBlock label="Open the cart to our shopper only" code={OPEN_TO_US} />
    </>
  );
}

function ProtocolFix(): ReactElement {
  return (
    <>
      <h2>Or offer agents a channel of their own</h2>
      <p>
        With the Universal Commerce Protocol (UCP), an agent buys through an API and needs no browser. You announce it
        in a manifest at <code>/.well-known/ucp</code>, served over HTTPS with no redirect. Publish one only when a
        working endpoint stands behind it: that is a job for your platform or a developer.
      </p>
      <CodeBlock label="/.well-known/ucp, with your own endpoint" code={UCP_MANIFEST} />
      <p>
        <strong>On Shopify</strong> the closed checkout is Shopify's policy, and Shopify serves the manifest for you. A
        working channel <a href="/titan/rubric#closed-cart">earns the cart's points</a>. On other platforms we report a
        manifest and a deep audit tests it, but only an open cart earns those points.
      </p>
      <h2>Check the result</h2>
      <p>
        Open <code>/robots.txt</code> on your store to see that the change is live, then test again from your report.
      </p>
    </>
  );
}

export default function SetupPage(): ReactElement {
  return (
    <Page
      width="text"
      eyebrow="After your report"
      title="Open your cart to AI shoppers"
      lead="For a report that says robots.txt closes your cart or checkout. You need none of this before a first test."
    >
      <Notice title="Your report has the exact lines">
        Its fix card builds them from your own robots.txt. The examples here show how they work.
      </Notice>
      <div className="prose">
        <RobotsFix />
        <ProtocolFix />
      </div>
    </Page>
  );
}
