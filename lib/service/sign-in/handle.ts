import { type Cookies, parseCookie } from "cookie";
import { asServiceError, parseInput, ServiceError } from "@/lib/service/errors";
import { readBody } from "@/lib/service/http/body";
import { clientAddress } from "@/lib/service/http/client-address";
import { takeLimit } from "@/lib/service/limits";
import { mailAddressSchema } from "@/lib/service/mail/address";
import { settings } from "@/lib/service/settings";
import { HOUR } from "@/lib/service/time";
import { type AuthAnswer, callNextAuth, postToNextAuth } from "./call-next-auth";
import { localPath, sessionCookieName } from "./session";

/** Room for an office behind one address, but not for mailing a list of strangers. */
const ADDRESSES_PER_CLIENT = 20;

type Form = Record<string, string>;
type Step = (form: Form, request: Request) => Promise<Response>;

const STEPS = new Map<string, Step>([
  ["signin/email", requestLink],
  ["callback/email", redeemLink],
  ["signout", signOut],
]);
const READABLE = new Set(["csrf", "session", "providers"]);

/** Everything under /api/auth. No GET uses a link up or changes who is signed in. */
export async function handleAuthRequest(request: Request, path: string[]): Promise<Response> {
  const name = path.join("/");
  const step = request.method === "POST" ? STEPS.get(name) : undefined;
  if (step) return step(Object.fromEntries(new URLSearchParams(String(await readBody(request)))), request);
  if (request.method !== "POST" && READABLE.has(name)) {
    const { body, status, headers } = await callNextAuth({ method: "GET", path, cookies: cookiesOf(request) });
    return Response.json(body, { status, headers });
  }
  throw new ServiceError(404, "not_found", "There is nothing here. To sign in, open /sign-in.");
}

async function requestLink(form: Form, request: Request): Promise<Response> {
  const next = localPath(form.callbackUrl);
  try {
    const email = parseInput(mailAddressSchema, form.email);
    await limitMails(email, clientAddress(request.headers));
    const answer = await postToNextAuth({ path: ["signin", "email"], cookies: {}, body: { email, callbackUrl: next } });
    if (failed(answer)) throw new ServiceError(502, "mail_not_sent", "We could not send the mail. Try again soon.");
    return seeOther(`/sign-in/sent?${new URLSearchParams({ email, next })}`);
  } catch (error) {
    throw withWayBack(error, next);
  }
}

async function limitMails(email: string, client: string): Promise<void> {
  const limit = settings().SIGN_IN_MAILS_PER_HOUR;
  const refusal = "Too many sign-in mails were asked for.";
  await takeLimit({ key: `sign-in:client:${client}`, limit: limit * ADDRESSES_PER_CLIENT, windowMs: HOUR, refusal });
  await takeLimit({ key: `sign-in:address:${email}`, limit, windowMs: HOUR, refusal });
}

/** A program reads the status and the problem; a browser goes on to the form, which explains it. */
function withWayBack(error: unknown, next: string): unknown {
  const refusal = asServiceError(error);
  if (!refusal) return error;
  const headers = { refresh: `0; url=/sign-in?${new URLSearchParams({ error: refusal.code, next })}` };
  return new ServiceError(refusal.status, refusal.code, refusal.message, { ...refusal.details, headers });
}

async function redeemLink(form: Form): Promise<Response> {
  const next = localPath(form.callbackUrl);
  const email = mailAddressSchema.safeParse(form.email).data;
  const query = { email: email ?? "", token: form.token ?? "" };
  const answer = email && (await postToNextAuth({ path: ["callback", "email"], cookies: {}, query }));
  if (answer && !failed(answer)) return seeOther(next, answer);
  return seeOther(`/sign-in?${new URLSearchParams({ error: "link_not_valid", next })}`);
}

async function signOut(_form: Form, request: Request): Promise<Response> {
  return seeOther("/", await postToNextAuth({ path: ["signout"], cookies: cookiesOf(request) }));
}

function cookiesOf(request: Request): Cookies {
  const name = sessionCookieName();
  return { [name]: parseCookie(request.headers.get("cookie") ?? "")[name] };
}

function failed({ status, headers }: AuthAnswer): boolean {
  return status !== 302 || new URL(headers.get("location") ?? "", settings().APP_URL).searchParams.has("error");
}

function seeOther(location: string, answer?: AuthAnswer): Response {
  const cookies = (answer?.headers.getSetCookie() ?? []).map((cookie): [string, string] => ["set-cookie", cookie]);
  return new Response(null, { status: 303, headers: [["location", location], ...cookies] });
}
