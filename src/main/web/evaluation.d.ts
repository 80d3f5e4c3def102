interface Judgment {
  answer: boolean;
  confidence: number;
  ambiguous: boolean;
  comment: string;
}

type Candidate = PageRef & { subsite: string; judgment: Judgment | null };

interface Accuracy {
  proposed: number;
  judged: number;
  correct: number;
  precision: number | null;
  recall: number | null;
  f1: number | null;
}

interface Queries {
  candidates: Candidate;
  "add-candidate": { url: string };
  "judge-page": { url: string };
  "judge-block": { url: string };
  "block-judgment": { coherent: boolean; missing: boolean; prominence: number; comment: string };
  "block-judgments": Queries["block-judgment"] & {
    assessor: string;
    url: string;
    block: string;
    name: string | null;
  };
  comments: Judgment & { assessor: string; url: string };
  "link-target": { url: string };
  overlap: { method: string; description: string } & Record<
    "a" | "b" | "c" | "d" | "e" | "f",
    number
  >;
  agreement: { first: string; second: string } & Record<
    "yesYes" | "yesNo" | "noYes" | "noNo",
    number
  > &
    Record<"observed" | "positive" | "negative" | "kappa", number | null>;
  confidence: { assessor: string; answer: boolean; confidence: number; pages: number };
  scores: Accuracy & { standard: string; method: string };
  gold: { url: string; yes: number; no: number; ambiguous: number; entry: boolean | null };
  sweep: Accuracy & { alpha: number; beta: number; delta: number };
}
