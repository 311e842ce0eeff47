import type { ReactElement } from "react";
import { signInPath } from "@/components/account/paths";
import { ButtonLink, Page } from "@/components/ui";

/** One answer for a report that is private and one that is gone, so that it does not tell which. */
export function MissingReport({ path, signedIn }: { path: string; signedIn: boolean }): ReactElement {
  return (
    <Page width="text" eyebrow="Not found" title="This report is private, or is no longer here">
      <div className="prose">
        <ul>
          <li>
            {signedIn
              ? "If it is yours, you ordered it with another e-mail address. Sign in with that one."
              : "If it is yours, sign in, and it will open."}
          </li>
          <li>If it was shared with you, its owner may have withdrawn the link.</li>
          <li>A scan made without an account is deleted after a time. You can run a new one.</li>
        </ul>
      </div>
      <div className="flex flex-wrap gap-3">
        <ButtonLink href={signedIn ? "/dashboard" : signInPath(path)}>
          {signedIn ? "See your reports" : "Sign in to your account"}
        </ButtonLink>
        <ButtonLink href="/#scan" variant="secondary">
          Scan a store
        </ButtonLink>
      </div>
    </Page>
  );
}
