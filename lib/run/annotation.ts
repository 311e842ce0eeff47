import { z } from "zod";
import { timestampSchema } from "./vocabulary";

/** The operator's dated word on a disputed run. */
export const annotationSchema = z.object({
  kind: z.enum(["corrected", "annotated", "upheld"]),
  at: timestampSchema,
  check_ids: z.array(z.string()).describe("The checks that were disputed."),
  passed_check_ids: z.array(z.string()).describe("Those that a correction counts as passed."),
  text: z.string(),
});
export type RunAnnotation = z.infer<typeof annotationSchema>;

/** The correction that counts a check as passed. */
export function correctionOf(
  run: { annotations?: readonly RunAnnotation[] },
  checkId: string,
): RunAnnotation | undefined {
  return run.annotations?.find(({ passed_check_ids }) => passed_check_ids.includes(checkId));
}
