import type { QuestionTask } from "@/lib/agent/question/question-agent";
import type { TraceEvidence } from "@/lib/run/trace-evidence";
import { readSources } from "@/lib/traces/sources";
import { loadBodies } from "./judge-saved";
import type { RunOptions } from "./options";
import type { Session } from "./session";

type Asking = Pick<RunOptions, "question" | "models"> & Pick<QuestionTask, "ceilings" | "whole">;

/** The model reads what the evidence keeps, from which an owner's secret has been taken out. */
function readingAsSaved({ client, blobs }: Session): QuestionTask["client"] {
  return {
    permits: client.permits,
    async get(url, options) {
      const { exchange } = await client.get(url, options);
      const saved = exchange.response?.body;
      return { exchange, body: saved ? await blobs.get(saved) : null };
    },
  };
}

/** Adds the shopper's question to a trace and, where a model is set, the agent's work on it. It needs no browser. */
export async function askAboutTrace(session: Session, trace: TraceEvidence, asking: Asking): Promise<TraceEvidence> {
  const { models = [], ceilings, whole } = asking;
  const [model] = models;
  const question = asking.question?.trim() || null;
  if (!question || !model) return { ...trace, question };
  session.progress("question", "An AI model is looking for the answer to the shopper's question");
  const { runQuestionAgent } = await import("@/lib/agent/question/question-agent");
  const sources = readSources(trace, await loadBodies(trace, session.blobs));
  const [client, { signal }] = [readingAsSaved(session), session];
  const { log, pages } = await runQuestionAgent({ question, sources, model, client, signal, ceilings, whole });
  return { ...trace, question, agent: log, other_pages: [...trace.other_pages, ...pages] };
}
