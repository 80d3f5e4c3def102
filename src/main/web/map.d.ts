interface Correction {
  number: number;
  applies: boolean;
  operation: string;
  subject: string;
  detail: string;
}

/** A page or a section on the map. */
interface Place {
  /** A page's URL, or a section's id. */
  id: string;
  name: string;
  /** Absent for a page. */
  branch?: d3.HierarchyNode<Subsite>;
}

interface DiagramBox {
  level: number;
  kind: "section" | "page" | "stack";
  name: string;
  url: string | null;
  subsite: string | null;
  x: number;
  y: number;
  width: number;
  height: number;
  lines: string[];
  caption: string;
  edge: number[];
}

interface Queries {
  diagram: DiagramBox;
  summary: { readAt: string | null; crawled: boolean; boxes: DiagramBox[] };
  corrections: Correction;
  "correct-rename": Correction;
  "correct-move": Correction;
  "correct-merge": Correction;
  "correct-split": Correction;
  "correct-dissolve": Correction;
  "correct-undo": { detail: string; before: string; after: string };
  "correct-redo": { detail: string };
  "correct-export": { text: string };
  "correct-prepare": never;
}
