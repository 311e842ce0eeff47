import type { Metadata, Viewport } from "next";
import { connection } from "next/server";
import type { ReactElement, ReactNode } from "react";
import { Enhancements } from "@/components/ui/enhancements";
import { SiteFrame } from "@/components/ui/site-frame";
import { AccountNav } from "./account-nav";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "AI Store Shopper", template: "%s · AI Store Shopper" },
  description: "Find out whether an AI shopping agent can find, read and buy your product, and what to change.",
};

export const viewport: Viewport = { colorScheme: "light dark" };

// There is no loading.tsx: a streamed fallback is swapped out by a script, and pages must read whole without one.
export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  // Each response has its own script nonce, so no page can be built ahead.
  await connection();
  return (
    <html lang="en">
      <body>
        <SiteFrame account={<AccountNav />}>{children}</SiteFrame>
        <Enhancements />
      </body>
    </html>
  );
}
