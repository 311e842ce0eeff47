import type { NextConfig } from "next";

/** Read by path when a browser starts, so tracing imports does not find them. */
const BROWSER_FILES = ["./node_modules/playwright-core/browsers.json", "./node_modules/@sparticuz/chromium/bin/**"];

const config: NextConfig = {
  distDir: process.env.NEXT_DIST_DIR || ".next",
  poweredByHeader: false,
  // Our user agent links here, as lists of bad bots match the word "titan".
  redirects: async () => [{ source: "/rubric", destination: "/titan/rubric", permanent: true }],
  // `npm run typecheck` checks the types. Next.js rewrites a tsconfig file unless that file extends another.
  typescript: { ignoreBuildErrors: true, tsconfigPath: "tsconfig.next.json" },
  experimental: {
    // Requests are buffered for proxy.ts before a route can refuse them. The largest that any takes is Stripe's 1 MiB.
    proxyClientMaxBodySize: "2mb",
    serverActions: { bodySizeLimit: "64kb" },
    turbopackFileSystemCacheForBuild: !process.env.CI,
  },
  serverExternalPackages: ["@sparticuz/chromium", "playwright-core", "pg", "pg-boss", "pino", "piscina", "nodemailer"],
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingIncludes: { "/api/execute": BROWSER_FILES, "/report/*/download/*": BROWSER_FILES },
};

export default config;
