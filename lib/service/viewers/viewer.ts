import { ServiceError } from "@/lib/service/errors";

export interface Visitor {
  role: "visitor";
}

export interface Member {
  role: "owner" | "operator";
  userId: string;
  email: string;
  via: "cookie" | "api-key";
}

export type Viewer = Visitor | Member;

export const VISITOR: Visitor = { role: "visitor" };

export function userIdOf(viewer: Viewer): string | null {
  return viewer.role === "visitor" ? null : viewer.userId;
}

export function unauthenticated(code: string, message: string): ServiceError {
  return new ServiceError(401, code, message, { headers: { "www-authenticate": "Bearer" } });
}

export function requireMember(viewer: Viewer): Member {
  if (viewer.role !== "visitor") return viewer;
  throw unauthenticated("sign_in_required", "Sign in first, or send an API key as `Authorization: Bearer <key>`.");
}

export function requireOperator(viewer: Viewer): Member {
  const member = requireMember(viewer);
  if (member.role === "operator") return member;
  throw new ServiceError(403, "operator_only", "Only the operator of this service may do that.");
}
