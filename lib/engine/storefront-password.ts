import { resolveUrl } from "@/lib/extract/url";
import { read, servedPage } from "./reading/read";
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
  const form = await read("findPasswordForm", servedPage({ exchange, body }));
  const action = form && resolveUrl(form.action || exchange.final_url, exchange.final_url);
  if (!form || !action || !mayCarrySecrets(grant, action)) return;
  await client.send(action, { method: "POST", form: { ...form.hidden, [form.question]: storefrontPassword } });
}
