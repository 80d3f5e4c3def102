interface PlanChange {
  action: string;
  target: string;
  from?: string | null;
  menu?: string | null;
}

interface Effect {
  depthBefore: number | null;
  depthAfter: number | null;
  pageRankBefore: number;
  pageRankAfter: number | null;
  inLinksBefore: number;
  inLinksAfter: number | null;
}

interface Queries {
  "plan-menus": Record<"menu" | "role" | "text", string> &
    Record<"level" | "position" | "pages", number> & { url: string | null };
  "plan-changes": { target: string; pages: number; links: number };
  "plan-sections": Effect &
    Record<"subsite" | "name" | "section", string> &
    Record<"level" | "pages" | "closer" | "deeper" | "unreachable" | "removed", number>;
  "plan-pages": Effect & PageRef & { outcome: string };
  "plan-suggestions": PlanChange & { gain: number; pages: number };
}
