import { z } from "zod";

/** Headers that would change who we say we are, or how a request is framed. */
const RESERVED_HEADER =
  /^(host|user-agent|connection|upgrade|te|expect|keep-alive|accept-encoding|transfer-encoding|content-.*|proxy-.*|sec-.*)$/i;

const secretSchema = z.string().min(1, "Fill in both parts of a user name and password, or of a header.").max(1024);

const MOST_HEADERS = 10;

const headerSchema = z.object({
  name: secretSchema
    .regex(/^[\w-]+$/, "A header's name is made of letters, digits and hyphens.")
    .refine((name) => !RESERVED_HEADER.test(name), "That header cannot be set."),
  value: secretSchema.regex(/^[ -~]+$/, "A header's value is one line of plain ASCII text."),
});

/** How an owner lets us past a lock on their store. None of these overrides robots.txt. */
export const wayInSchema = z.object({
  basic: z
    .object({
      username: secretSchema.regex(/^[^:]+$/, "A user name cannot hold a colon."),
      password: z.string().max(1024),
    })
    .optional(),
  storefrontPassword: secretSchema.optional(),
  header: headerSchema.optional(),
  /** Sent with `header`. Shopify's crawler access is three. */
  headers: z
    .array(headerSchema)
    .max(MOST_HEADERS, `A way in has at most ${MOST_HEADERS} headers.`)
    .refine(
      (headers) => new Set(headers.map(({ name }) => name.toLowerCase())).size === headers.length,
      "A header is given twice.",
    )
    .optional(),
  /** Opens no page: it is sent only to the ACP endpoint that the store names, and only by a deep audit. */
  acpToken: secretSchema.regex(/^[!-~]+$/, "A token is plain ASCII text without spaces.").optional(),
});
export type WayIn = z.infer<typeof wayInSchema>;
