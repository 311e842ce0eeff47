import { pathOf } from "../../wording";
import { hasMessageForm, mailAddressOn, phoneOn } from "../contact-ways";
import type { DeepCheck } from "../definition";
import { PUBLISH_CONTACT } from "../recipes/policy-recipes";
import { pagesOn, quoted, topicOf, unsaid } from "../topics";

export const writtenSupport: DeepCheck = {
  id: "written_support",
  dimension: "follow_up",
  severity: "medium",
  source: "hard",
  title: "An agent can write to the store",
  passesWhen:
    "A page that we read gives an e-mail address, or the contact page has a message form: an agent cannot phone about an order.",
  run(facts) {
    const desks = (["contact", "help"] as const).flatMap((topic) => topicOf(facts, topic)?.page ?? []);
    const form = desks.find(hasMessageForm);
    if (form)
      return { result: "pass", evidence: `${pathOf(form.url)} has a message form.`, url: form.url, at: form.at };
    const written = quoted(pagesOn(facts, "contact"), mailAddressOn);
    if (written) return written;
    // A form may lie in another site's frame, which we do not open.
    const byPhone = desks.find(
      (desk) => phoneOn(desk, true) && !desk.page.elements.some(({ tag }) => tag === "iframe"),
    );
    if (!byPhone) return unsaid(facts, "contact", "e-mail address or message form");
    const evidence = `${pathOf(byPhone.url)} gives a phone number. We found no message form there, and no e-mail address on any page that we read.`;
    return { result: "fail", evidence, url: byPhone.url, at: byPhone.at };
  },
  recipe: () => PUBLISH_CONTACT,
};
