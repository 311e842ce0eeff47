import type { z } from "zod";

/** Who may call: anyone; anyone, with more allowed to a signed-in user; a user; or the deployment's own scheduler. */
export type Access = "open" | "optional" | "member" | "cron";

export interface Answer {
  description: string;
  schema?: z.ZodType;
  /** `application/json` when there is a schema. */
  mediaTypes?: string[];
}

export interface Operation {
  id: string;
  /** The method and the path, such as `GET /api/runs/{id}`. */
  route: `${"GET" | "POST" | "PUT" | "DELETE"} /${string}`;
  summary: string;
  access: Access;
  query?: z.ZodObject;
  body?: z.ZodType;
  bodyType?: string;
  /** A plain sentence stands for an answer with no body, or from 400 up for a problem document. */
  answers: Record<number, Answer | string>;
}
