import { type Cookies, parseCookie } from "cookie";
import type { NextApiRequest, NextApiResponse } from "next";
import NextAuth from "next-auth/next";
import { authOptions } from "./options";

interface AuthCall {
  method: "GET" | "POST";
  path: string[];
  cookies: Cookies;
  query?: Record<string, string>;
  body?: Record<string, string>;
}

export interface AuthAnswer {
  status: number;
  headers: Headers;
  body: unknown;
}

/** Runs next-auth's handler in the form that takes a plain request, and so needs none of Next.js's request state. */
export async function callNextAuth({ path, query, ...call }: AuthCall): Promise<AuthAnswer> {
  const answer: AuthAnswer = { status: 200, headers: new Headers(), body: null };
  const keepBody = (body?: unknown): void => {
    answer.body = body ?? null;
  };
  const response = {
    status(status: number): unknown {
      answer.status = status;
      return response;
    },
    getHeader: (): string[] => answer.headers.getSetCookie(),
    setHeader(name: string, values: string | string[]): void {
      answer.headers.delete(name);
      for (const value of [values].flat()) answer.headers.append(name, value);
    },
    end: keepBody,
    send: keepBody,
    json: keepBody,
  };
  const request = { ...call, headers: {}, query: { ...query, nextauth: path } };
  await NextAuth(request as unknown as NextApiRequest, response as unknown as NextApiResponse, authOptions());
  return answer;
}

/**
 * next-auth wants a token that only a script could fetch. Cross-site posts are refused before they reach any route, so
 * it is supplied here, and the forms work without JavaScript.
 */
export async function postToNextAuth(call: Omit<AuthCall, "method">): Promise<AuthAnswer> {
  const issued = await callNextAuth({ method: "GET", path: ["csrf"], cookies: {} });
  const { csrfToken } = issued.body as { csrfToken: string };
  const cookies = parseCookie(issued.headers.getSetCookie().join(";"));
  return callNextAuth({
    ...call,
    method: "POST",
    cookies: { ...call.cookies, ...cookies },
    body: { ...call.body, csrfToken },
  });
}
