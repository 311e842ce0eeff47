import { authenticateKey } from "@/lib/service/api-keys";
import { db } from "@/lib/service/database/client";
import type { User } from "@/lib/service/database/generated/client";
import { settings } from "@/lib/service/settings";
import { findSessionUser } from "@/lib/service/sign-in/session";
import { type Member, requireMember, VISITOR, type Viewer } from "./viewer";

type RequestHeaders = Pick<Headers, "get">;

/** Who sent a request: the holder of its API key, else of its session cookie. */
export async function identifyViewer(headers: RequestHeaders): Promise<Viewer> {
  const key = /^Bearer\b(.*)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (key === undefined) return identifyByCookie(headers);
  return asMember(await authenticateKey(key.trim()), "api-key");
}

export async function identifyMember(headers: RequestHeaders): Promise<Member> {
  return requireMember(await identifyViewer(headers));
}

export async function identifyByCookie(headers: RequestHeaders): Promise<Viewer> {
  const user = await findSessionUser(headers.get("cookie") ?? "");
  return user ? asMember(user, "cookie") : VISITOR;
}

export async function findMember(userId: string): Promise<Member | null> {
  const user = await db().user.findUnique({ where: { id: userId } });
  return user && asMember(user, "cookie");
}

/** A key lives in scripts and CI settings, so the operator's opens nothing of other people's. */
function asMember({ id, email }: User, via: Member["via"]): Member {
  const isOperator = via === "cookie" && settings().OPERATOR_EMAILS.includes(email);
  return { role: isOperator ? "operator" : "owner", userId: id, email, via };
}
