import type { ReactElement } from "react";
import { CodeBlock, Disclosure, Table } from "@/components/ui";
import { LIMITS } from "@/lib/net/limits";
import { PROCESSOR_LIST_VERSION, PROCESSORS } from "@/lib/net/processors";
import { userAgentFor } from "@/lib/net/user-agent";
import { formatDate, formatList, formatMs } from "@/lib/report/wording";
import { LEGACY_TOKENS, LEGACY_TOKENS_UNTIL, OUR_TOKEN } from "@/lib/robots";
import { settings } from "@/lib/service/settings";

export function Identity(): ReactElement {
  const appUrl = settings().APP_URL;
  return (
    <div className="prose">
      <p>Every request that we send says who we are. We never pose as another bot or as a person.</p>
      <CodeBlock label="User agent of a scan" code={userAgentFor("scan", appUrl)} />
      <CodeBlock label="User agent of a walk" code={userAgentFor("walk", appUrl)} />
      <p>
        We obey robots.txt as RFC 9309 defines it, and no payment or permission overrides that. Our token is{" "}
        <code>{OUR_TOKEN}</code>; groups for {formatList(LEGACY_TOKENS)} count as ours in runs dated up to{" "}
        {formatDate(LEGACY_TOKENS_UNTIL)}. We honour a <code>Crawl-delay</code> up to {formatMs(LIMITS.crawlDelayMs)}. A
        scan makes at most {LIMITS.scanRequests} requests, {LIMITS.requestsAtOnce} at a time.
      </p>
      <p>
        To keep us out, add these lines, or <a href="/dashboard">claim your store</a> and opt it out of all testing.
      </p>
      <CodeBlock label="robots.txt, to keep us out" code={`User-agent: ${OUR_TOKEN}\nDisallow: /`} />
    </div>
  );
}

export function Overlays(): ReactElement {
  return (
    <div className="prose">
      <ul>
        <li>We close a newsletter or promotion with its own close control, or with Escape.</li>
        <li>
          We neither accept nor refuse cookies, as only a person can consent. When that dialog blocks the page, we hide
          it in our own browser and say so in the report. Your store receives no answer.
        </li>
        <li>We never answer an age question. If one shuts the way, that step fails and the report names it.</li>
        <li>
          We never solve or dodge a bot check. One counts only when the page carries a known product's own marker; the
          word “captcha” in your text, or a widget in a newsletter form, is no wall.
        </li>
      </ul>
      <p>This is how our shopper behaves. It is not legal advice on what your store must ask its visitors.</p>
    </div>
  );
}

export function Handoffs(): ReactElement {
  return (
    <>
      <p>
        A walk ends when a checkout form shows, and places no order. If your add or checkout button leads to one of
        these processors, that counts as reaching the checkout, and we stop the request before it is sent. Being led to
        any other site ends the run with no grade.
      </p>
      <Disclosure summary={`The ${PROCESSORS.length} processors, in the list of ${PROCESSOR_LIST_VERSION}`}>
        <Table caption="Payment processors" columns={["Processor", "Hosts, with their subdomains"]}>
          {PROCESSORS.map(({ name, hosts }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="wrap-anywhere font-mono text-xs">{hosts.join(", ")}</td>
            </tr>
          ))}
        </Table>
      </Disclosure>
    </>
  );
}

export function KnownLimits(): ReactElement {
  return (
    <div className="prose">
      <ul>
        <li>
          Our shopper follows rules. It is not ChatGPT, Claude or Gemini, and one of those may do better or worse.
        </li>
        <li>
          A walk tests one product, once, from one place, as a desktop or as a phone. Other products and devices may
          differ.
        </li>
        <li>
          A store that takes an order on a plain page load, on “Add to cart”, or by the same request with which other
          stores fill their cart or open their checkout, can get one. If we see that happen, the report opens by saying
          so.
        </li>
        <li>
          We read what robots.txt says to other companies' bots. Whether your firewall really serves them is unmeasured.
        </li>
        <li>A walk stops at the first checkout form, so it says nothing about delivery costs or payment.</li>
        <li>A scan runs no script. A store that is drawn by scripts may score far better in a walk.</li>
        <li>A step that needs a frame from another site is left untested.</li>
        <li>A good grade is no promise that an assistant will recommend your store.</li>
        <li>We can be wrong. A verified owner can dispute any check from its report, at no charge.</li>
      </ul>
    </div>
  );
}
