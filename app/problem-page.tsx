import type { ReactElement } from "react";
import { signInPath } from "@/components/account/paths";
import { ASSETS } from "@/components/report/assets.generated";
import { ButtonLink, Page } from "@/components/ui";
import { SiteFrame } from "@/components/ui/site-frame";
import { problemSchema } from "@/lib/service/http/responses";
import { route } from "@/lib/service/http/route";

export interface Errand {
  /** Such as "We could not give you this file". */
  failure: string;
  /** The page that the person came from. */
  back: { label: string; path: string };
}

interface ProblemProps extends Errand {
  status: number;
  detail: string;
  address: string;
}

function ProblemPage({ failure, back, status, detail, address }: ProblemProps): ReactElement {
  const signedOut = status === 401;
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{`${failure} · AI Store Shopper`}</title>
        <style>{ASSETS.css}</style>
      </head>
      <body>
        <SiteFrame account={null}>
          <Page width="text" title={failure} lead={signedOut ? "You are signed out." : detail}>
            <div className="flex flex-wrap gap-3">
              {signedOut && <ButtonLink href={signInPath(back.path)}>Sign in</ButtonLink>}
              {(status >= 500 || status === 429) && address && <ButtonLink href={address}>Try again</ButtonLink>}
              <ButtonLink href={back.path} variant="secondary">
                {back.label}
              </ButtonLink>
            </div>
          </Page>
        </SiteFrame>
      </body>
    </html>
  );
}

/** A problem document as a whole page, for a browser. Any other answer, and any other client's, is left as it is. */
export async function problemAsPage(request: Request, response: Response, errand: Errand): Promise<Response> {
  const isProblem = response.headers.get("content-type") === "application/problem+json";
  if (!isProblem || !request.headers.get("accept")?.includes("text/html")) return response;
  const { status, detail } = problemSchema.parse(await response.json());
  const { pathname, search } = new URL(request.url);
  const address = request.method === "GET" ? pathname.replace(/^\/+/, "/") + search : "";
  // Next.js refuses a static import of react-dom/server.
  const { renderToStaticMarkup } = await import("react-dom/server");
  const markup = renderToStaticMarkup(<ProblemPage {...errand} {...{ status, detail, address }} />);
  const page = new Response(`<!doctype html>\n${markup}\n`, response);
  page.headers.set("content-type", "text/html; charset=utf-8");
  return page;
}

/** A route that people reach by a link or a form. */
export function linkedRoute<Params>(
  errandOf: (params: Params, query: URLSearchParams) => Errand,
  handler: Parameters<typeof route<Params>>[0],
): ReturnType<typeof route<Params>> {
  const answer = route(handler);
  return async (request, context) => {
    const errand = errandOf(await context?.params, new URL(request.url).searchParams);
    return problemAsPage(request, await answer(request, context), errand);
  };
}
