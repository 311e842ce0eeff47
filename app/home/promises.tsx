import type { ReactElement } from "react";
import { Section } from "@/components/ui";

const PROMISES = [
  {
    title: "Our failure is never your grade",
    text: "What we cannot measure is left out. If we cannot finish a paid audit, there is no grade, and the refund is automatic.",
    link: { href: "/terms", label: "Read the terms" },
  },
  {
    title: "A walk places no order",
    text: "It stops when your checkout form shows. It names itself on every request, obeys robots.txt, and answers no cookie or age question.",
    link: { href: "/titan/rubric#identity", label: "How our shopper behaves" },
  },
  {
    title: "Every result shows its evidence",
    text: "Our shopper follows published rules, and is not any one company's assistant. If a result looks wrong, dispute it at no charge.",
    link: { href: "/titan/rubric", label: "Every check and weight" },
  },
];

export function Promises(): ReactElement {
  return (
    <Section title="What you can hold us to">
      <div className="grid gap-x-10 gap-y-8 md:grid-cols-3">
        {PROMISES.map(({ title, text, link }) => (
          <div key={title} className="row-span-3 grid grid-rows-subgrid gap-y-2 border-edge border-t pt-4">
            <h3 className="font-semibold">{title}</h3>
            <p className="text-[0.9375rem] text-muted">{text}</p>
            <p className="text-[0.9375rem]">
              <a href={link.href}>{link.label}</a>
            </p>
          </div>
        ))}
      </div>
    </Section>
  );
}
