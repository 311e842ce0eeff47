import { answerText } from "@/lib/extract/answer";
import { type Page, parsePage } from "@/lib/extract/page";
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
  const page = parsePage(answerText({ ...exchange.response, body }), exchange.final_url);
  const form = passwordForm(page, storefrontPassword);
  const action = form && resolveUrl(form.action || exchange.final_url, exchange.final_url);
  if (!form || !action || !mayCarrySecrets(grant, action)) return;
  await client.send(action, { method: "POST", form: form.fields });
}

/** A form whose only question is a password. One that also asks who we are is a sign-in. */
function passwordForm(
  { elements }: Page,
  password: string,
): { action?: string; fields: Record<string, string> } | null {
  for (const form of elements.filter(({ tag }) => tag === "form")) {
    const inputs = elements
      .slice(form.index, form.lastIndex + 1)
      .flatMap(({ tag, attributes }) => (tag === "input" ? [attributes] : []));
    const ofType = (pattern: RegExp): typeof inputs => inputs.filter(({ type = "text" }) => pattern.test(type));
    const [question, ...others] = ofType(/^(password|text|email|tel)$/i);
    if (!question?.name || question.type?.toLowerCase() !== "password" || others.length > 0) continue;
    const hidden = ofType(/^hidden$/i).flatMap(({ name, value = "" }) => (name ? [[name, value]] : []));
    return { action: form.attributes.action, fields: { ...Object.fromEntries(hidden), [question.name]: password } };
  }
  return null;
}
