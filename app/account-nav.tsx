import type { ReactElement } from "react";
import { signInPath } from "@/components/account/paths";
import { ButtonLink } from "@/components/ui";
import { currentViewer } from "./viewer";

export async function AccountNav(): Promise<ReactElement> {
  const { role } = await currentViewer();
  return (
    <>
      {role === "operator" && <a href="/operator">Operator</a>}
      <ButtonLink href={role === "visitor" ? signInPath() : "/dashboard"} variant="secondary" size="small">
        {role === "visitor" ? "Sign in" : "Dashboard"}
      </ButtonLink>
    </>
  );
}
