import { findAll } from "domutils";
import { parseDocument } from "htmlparser2";
import { answerText } from "@/lib/extract/answer";
import { resolveUrl } from "@/lib/extract/url";
import { mayCarrySecrets, type Session } from "./session";

const entered = new WeakMap<Session, Promise<void>>();

/** Submits the owner's password to the store's password page, once a session, so that later fetches are let in. */
export function enterStorefrontPassword(session: Session): Promise<void> {
  const entering = entered.get(session) ?? submit(session);
  entered.set(session, entering);
  return entering;
}

async function submit({ client, grant, wayIn: { storefrontPassword } }: Session): Promise<void> {
  if (!storefrontPassword) return;
  const { exchange, body } = await client.get(new URL("/", grant.url).href);
  const form = passwordForm(answerText({ ...exchange.response, body }), storefrontPassword);
  const action = form && resolveUrl(form.action || exchange.final_url, exchange.final_url);
  if (!form || !action || !mayCarrySecrets(grant, action)) return;
  await client.send(action, { method: "POST", form: form.fields });
}

/** A form whose only question is a password. One that also asks who we are is a sign-in. */
function passwordForm(html: string, password: string): { action?: string; fields: Record<string, string> } | null {
  for (const form of findAll(({ name }) => name === "form", parseDocument(html).children)) {
    const inputs = findAll(({ name }) => name === "input", form.children).map(({ attribs }) => attribs);
    const ofType = (pattern: RegExp): typeof inputs => inputs.filter(({ type = "text" }) => pattern.test(type));
    const [question, ...others] = ofType(/^(password|text|email|tel)$/i);
    if (!question?.name || question.type?.toLowerCase() !== "password" || others.length > 0) continue;
    const hidden = ofType(/^hidden$/i).flatMap(({ name, value = "" }) => (name ? [[name, value]] : []));
    return { action: form.attribs.action, fields: { ...Object.fromEntries(hidden), [question.name]: password } };
  }
  return null;
}
