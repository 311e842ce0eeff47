"use client";

import type { ComponentProps, ReactElement } from "react";
import ErrorPage from "./error";
import "./globals.css";

/** Stands in for the layout when that itself fails, as it does with the database down. */
export default function GlobalError({ error }: ComponentProps<typeof ErrorPage>): ReactElement {
  return (
    <html lang="en">
      <body>
        <title>Error · AI Store Shopper</title>
        <main>
          <ErrorPage error={error} />
        </main>
      </body>
    </html>
  );
}
