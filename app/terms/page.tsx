import type { Metadata } from "next";
import type { ReactElement, ReactNode } from "react";
import { Page } from "@/components/ui";
import { formatMoney } from "@/lib/service/orders/money";
import { listOffers } from "@/lib/service/orders/offers";
import { OWNER_SCANS_PER_DAY, RERUN_DAYS, RERUNS_PER_ORDER } from "@/lib/service/retests/allowances";
import { settings } from "@/lib/service/settings";
import { watchPrice } from "@/lib/service/subscription/catalog";

export const metadata: Metadata = { title: "Terms" };

function Clause({ number, title, children }: { number: number; title: string; children: ReactNode }): ReactElement {
  return (
    <>
      <h2 id={`clause-${number}`} className="scroll-mt-6">
        {number}. {title}
      </h2>
      {children}
    </>
  );
}

function Use(): ReactElement {
  const { OPERATOR_NAME, OPERATOR_CONTACT } = settings();
  return (
    <>
      <Clause number={1} title="Who we are">
        <p>
          {OPERATOR_NAME} runs this service and is the "we" of these terms. You can reach us at {OPERATOR_CONTACT}.
        </p>
      </Clause>
      <Clause number={2} title="What we do">
        <p>
          We test whether an AI shopping agent can find, read and buy a store's products, by a{" "}
          <a href="/titan/rubric">published method</a>. A report describes one visit on one day. It certifies nothing,
          and cannot promise how any particular agent will behave.
        </p>
      </Clause>
      <Clause number={3} title="Which stores may be tested">
        <p>
          Anyone may have a public site scanned, unless its owner has opted out. A walk or a deep audit needs proof that
          you control the store. By giving that proof you confirm that you own the store or act for its owner.
        </p>
      </Clause>
      <Clause number={4} title="What our shopper does in your store">
        <p>
          It names itself in every request and obeys robots.txt. It opens pages, fills a cart and enters your checkout,
          and in a deep audit it may type in marked test details. This can show in your analytics as an abandoned cart.
          It holds no card, and never pays. It places an order only when you ask for a test order: once, and at a total
          of zero.
        </p>
      </Clause>
      <Clause number={5} title="Your account">
        <p>
          You answer for what is done with your sign-in and your API keys. Do not use the service to burden someone
          else's site or to get round its limits; we may close an account that does. You can export your data or delete
          your account from the dashboard.
        </p>
      </Clause>
    </>
  );
}

function Money(): ReactElement {
  const { billing, walk, deep } = listOffers();
  return (
    <>
      <Clause number={6} title="Prices and payment">
        <p>
          {billing
            ? `A scan is free. A walk costs ${walk.price} and a deep audit ${deep.price}, paid once through Stripe, which issues the invoice. The audit starts as soon as the payment arrives. We look at your store first, and do not sell an audit that we can see we could not deliver.`
            : "Billing is off on this server: scans, walks and deep audits are all free."}
        </p>
        <p>
          {billing
            ? `A watch costs ${formatMoney(watchPrice())} a month for each store, paid in advance, and renews until you cancel; it then runs to the end of the paid month. If no walk of a store gives a verdict in a paid month, we credit that store's share without your asking. Deleting your account ends the subscription at once.`
            : "So is watching a store."}
        </p>
      </Clause>
      <Clause number={7} title="Refunds">
        <p>
          <strong>Whenever we could not finish an audit that you paid for, we refund it in full.</strong> You need not
          ask. The refund is started when the audit ends, goes back the way you paid, and its progress is shown on the
          report and on the order. If it cannot go back that way, we repay you another way.
        </p>
        <p>
          An audit is unfinished when its report says that we could not finish and gives no result. An audit that found
          a fault in your store, such as a cart that does not work, is finished and is not refunded. Nor does a free
          re-run that fails undo an audit that was delivered. None of this limits your rights under the law.
        </p>
      </Clause>
      <Clause number={8} title="Re-tests">
        <p>
          An audit includes {RERUNS_PER_ORDER} re-runs within {RERUN_DAYS} days; a refund or a chargeback ends them. A
          verified owner also has {OWNER_SCANS_PER_DAY} scans of the store a day.
        </p>
      </Clause>
    </>
  );
}

function Results(): ReactElement {
  return (
    <>
      <Clause number={9} title="Disputes">
        <p>
          A verified owner can dispute any result from its report. We run the audit once more at no charge, unless it
          was refunded or is itself such a second run, and a person corrects, annotates or upholds the result. A report
          is never rewritten: the decision is added to it, with its date.
        </p>
      </Clause>
      <Clause number={10} title="Your reports">
        <p>
          You may use and pass on your reports as you like. A scan is open to whoever has its link; an audit is private
          until you share it. Our <a href="/privacy">privacy notice</a> says what we keep, and for how long.
        </p>
      </Clause>
      <Clause number={11} title="Liability">
        <p>
          Try a suggested fix before you put it on a live store. As far as the law allows, we are liable for no more
          than you paid for the audit concerned, and not for lost sales.
        </p>
      </Clause>
      <Clause number={12} title="Changes">
        <p>
          These terms were last changed on 25 December 2026. An order stays under the terms that stood on the day you
          placed it.
        </p>
      </Clause>
    </>
  );
}

export default function TermsPage(): ReactElement {
  return (
    <Page
      width="text"
      title="Terms of service"
      lead="In short: audit only stores that are yours, and pay only for audits that we finish."
    >
      <div className="prose">
        <Use />
        <Money />
        <Results />
      </div>
    </Page>
  );
}
