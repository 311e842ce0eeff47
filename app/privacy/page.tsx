import type { Metadata } from "next";
import type { ReactElement } from "react";
import { Page } from "@/components/ui";
import { ALERTS_KEPT_DAYS } from "@/lib/service/alerts/deliver";
import { listOffers } from "@/lib/service/orders/offers";
import { settings } from "@/lib/service/settings";
import { RETENTION_DAYS } from "@/lib/service/storage/retention";
import { INDEX_DAYS } from "@/lib/service/store-index/entries";

export const metadata: Metadata = { title: "Privacy" };

const KEPT = [
  ["Your e-mail address", "To sign you in and to write to you about your audits. Kept until you delete your account."],
  [
    "Your stores, claims, API keys, share links and disputes",
    "Kept until you delete your account, or remove the store or the key. Keys are stored only as hashes, and a password or header that you give us for your store is encrypted.",
  ],
  [
    "Reports",
    `Yours are kept until you delete your account. A scan made without an account is deleted after ${RETENTION_DAYS.anonymousScans} days.`,
  ],
  [
    "Copies and screenshots of a store's pages",
    `The evidence behind a report, deleted after ${RETENTION_DAYS.evidence} days. A run's progress lines go after ${RETENTION_DAYS.progress} days.`,
  ],
  [
    "Watches, incidents and alerts",
    `Kept until you stop watching or delete your account; alerts and their deliveries for ${ALERTS_KEPT_DAYS} days. A webhook's address and secret are encrypted.`,
  ],
  [
    "Entries in the store index",
    `Only if you join it. Each is public for ${INDEX_DAYS} days or until you leave, and is deleted with your account.`,
  ],
  [
    "Orders",
    "The store, the amount, the dates and Stripe's references. They stay for our accounts after you delete yours, no longer linked to it.",
  ],
  [
    "Your IP address",
    "Used to count requests against our limits. We store only a keyed hash of it, which is deleted soon after the limit's period ends.",
  ],
  [
    "Requests to stop",
    "A site's opt-out, and a hash of an address that wants no mail, are kept so that we go on honouring them.",
  ],
];

function Recipients(): ReactElement {
  const { billing, models } = listOffers();
  return (
    <ul>
      <li>The companies that host this service and deliver its mail, acting for us.</li>
      {billing && (
        <li>
          Stripe, when you pay. It gets your e-mail address and the store's name from us, and your card, billing address
          and tax number from you. We never see your card's number.
        </li>
      )}
      {models && (
        <li>An AI model's provider, which is sent the text of the store's pages and your shopper's question.</li>
      )}
      <li>The store that is tested, which sees our shopper's requests and nothing about who asked for them.</li>
      <li>The webhooks and Slack channels that you add, which are sent your alerts and their pictures.</li>
      <li>Anyone, if you join the store index: your store's name, platform and scores, until you leave it.</li>
      <li>Whoever has a scan's link, or a share link that you made. Reports are not offered to search engines.</li>
    </ul>
  );
}

export default function PrivacyPage(): ReactElement {
  const { OPERATOR_NAME, OPERATOR_CONTACT } = settings();
  return (
    <Page
      width="text"
      title="Privacy"
      lead="We keep what it takes to run your audits. We use no analytics or advertising, and sell nothing about you."
    >
      <div className="prose">
        <h2>Who is responsible</h2>
        <p>
          {OPERATOR_NAME} runs this service. For anything on this page, write to {OPERATOR_CONTACT}.
        </p>
        <h2>What we keep</h2>
        <ul>
          {KEPT.map(([what, why]) => (
            <li key={what}>
              <strong>{what}.</strong> {why}
            </li>
          ))}
        </ul>
        <h2>Who else sees it</h2>
        <Recipients />
        <h2>Cookies</h2>
        <p>We set cookies only to sign you in and to keep you signed in.</p>
        <h2>Your choices</h2>
        <p>
          From your <a href="/dashboard">dashboard</a> you can download your data and delete your account. A verified
          owner can opt a site out of all testing there. Every mail that we send has a link that stops them. You may
          also ask us to correct or delete something, and you may complain to your data protection authority.
        </p>
      </div>
    </Page>
  );
}
