import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { signInPath } from "@/components/account/paths";
import { identifyByCookie } from "@/lib/service/viewers/identify";
import type { Member, Viewer } from "@/lib/service/viewers/viewer";

/** Who is looking at this page, or sent this form. */
export const currentViewer: () => Promise<Viewer> = cache(async () => identifyByCookie(await headers()));

/** Sends a visitor to sign in, and from there back to `returnTo`. */
export async function signedInMember(returnTo: string): Promise<Member> {
  const viewer = await currentViewer();
  if (viewer.role === "visitor") redirect(signInPath(returnTo));
  return viewer;
}
