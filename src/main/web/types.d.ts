type Child = Node | string | number | false | null | undefined | Child[];
type Route = Record<string, string>;
type Changes = Record<string, string | undefined>;
type Arguments = Record<string, unknown>;

interface PageRef {
  url: string;
  title: string;
}

interface Subsite {
  id: string;
  parent: string | null;
  name: string;
  entry: string;
  size: number;
  evidence: string;
  confidence: number | null;
}

interface Menu {
  id: string;
  role: string;
  items: { url: string; text: string }[];
}

interface GraphNode {
  type: "item" | "rest" | "subsite" | "others";
  kind: "page" | "structural" | "content";
  id: string;
  name: string;
  size: number;
}

interface GraphLink {
  from: string;
  page: string;
  to?: string | null;
}

interface GraphEdge {
  id: string;
  source: number;
  target: number;
  weight: number;
  links: GraphLink[];
}

interface PageBlock {
  id: string;
  name: string;
  role: string;
  kind: "structural" | "content" | "isolated";
  links: number[];
  items: { url: string; text: string }[];
}

/** The rows of the queries in cypher/views. */
interface Queries {
  sites: { name: string; state: string; pages: number };
  site: {
    name: string;
    url: string;
    pages: number;
    partial: boolean;
    revision: number;
    home: string | null;
    lacks: string | null;
  };
  revision: { revision: number };
  subsites: Subsite;
  "subsite-menus": Menu;
  "subsite-evidence": {
    id: string;
    name: string;
    role: string;
    domPath: string | null;
    pages: number;
  };
  "subsite-pages": PageRef & { kind: string | null; depth: number | null };
  graph: { nodes: GraphNode[]; edges: GraphEdge[] };
  "graph-of-parts": Queries["graph"];
  "graph-edge": GraphLink;
  context: PageRef & {
    depth: number | null;
    subsites: { id: string; name: string; size: number }[];
    menus: Menu[];
    parent: PageRef | null;
    siblings: PageRef[];
    siblingCount: number;
    children: PageRef[];
    childCount: number;
    kind: string | null;
    reason: string | null;
    path: (PageRef & { text: string })[];
  };
  path: PageRef & { step: number; text: string | null; role: string | null; block: string | null };
  search: PageRef & { subsite: string; name: string };
  "page-blocks": PageBlock;
  block: {
    domPath: string | null;
    targetCount: number;
    containerCount: number;
    targets: (PageRef & { page: boolean })[];
    containers: PageRef[];
  };
  statistics: { statistic: string; key: string; value: number };
  "reach-and-spread": {
    kind: "structural" | "content";
    reach: number;
    spread: number;
    blocks: number;
  };
  audit: {
    severity: string;
    check: string;
    url: string | null;
    detail: string;
    pages: number;
    example: string | null;
    section: string | null;
    fix: string | null;
    affected: string[] | null;
    urls: string[] | null;
    urlCount: number;
  };
}

/** With a revision, a query is refused if the site is at another. */
type Query = <Name extends keyof Queries>(
  name: Name,
  parameters: Arguments,
  revision?: number,
) => Promise<Queries[Name][]>;

/** Where answers come from: the explorer's server, or the report's own data. */
interface Source {
  live: boolean;
  cypher: Record<string, string>;
  /** The address of Neo4j Browser, or empty. */
  browser: string;
  sites(): Promise<Queries["sites"][]>;
  ask: Query;
  /** For a query that changes the site. */
  change?: Query;
}

/** What a view is given. */
interface Context {
  site: Queries["site"];
  route: Route;
  live: boolean;
  /** Asks about the site as it was when the view was drawn. The query is offered to the user. */
  ask<Name extends keyof Queries>(name: Name, parameters?: Arguments): Promise<Queries[Name][]>;
  /** Runs a query that changes the site. This context is then spent, and `go` must follow. */
  change<Name extends keyof Queries>(name: Name, parameters?: Arguments): Promise<Queries[Name][]>;
  /** Whether the site is still as it was drawn. If not, the view is drawn anew and says so. */
  isCurrent(): Promise<boolean>;
  /** Shows the view at an address, or this one anew. */
  go(href?: string): Promise<void>;
  /** Puts a notice above the view. */
  tell(message: unknown): void;
  /** The address of a view of this site. */
  to(view: string, route?: Changes): string;
  /** The address of this view with some changes. */
  with(changes: Changes): string;
  /** Puts changes into the address without drawing the view again. */
  remember(changes: Changes): void;
}

interface View {
  id: string;
  title: string;
  render(context: Context): Promise<Child>;
}
