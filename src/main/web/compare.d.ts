interface ComparedSection {
  name: string;
  entry: string;
  size: number;
  level: number;
}

interface Queries {
  compare: {
    sections: { change: string; before: ComparedSection | null; after: ComparedSection | null }[];
    changes: {
      kind: string;
      change: string;
      subject: string;
      before: string | null;
      after: string | null;
      severity: string;
    }[];
    total: number;
    lacking: string[];
    pages: [string, number][];
  };
}
