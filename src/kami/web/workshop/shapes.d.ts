// What the routes of docs/workshop.md answer.

import type { Option } from "../shapes.js";

export type { Option };
export type Part = "tiles" | "cards";
export type Value = string | number | boolean | null;
/** While it is edited, a piece may hold anything that was typed. */
export type Piece = Record<string, Value>;
export type Options = Record<string, Value | Value[]>;

export interface Draft {
  rules: Options;
  tiles: Piece[];
  cards: Piece[];
}

export interface Fault {
  part: Part | "rules";
  index: number | null;
  field: string | null;
  text: string;
}

export interface Change {
  part: Part | "rules";
  id?: string;
  added?: boolean;
  field?: string;
  old?: Value | Value[];
  new?: Value | Value[];
}

export interface Version {
  id: string;
  number: number;
  note: string;
  created: number;
  changes: { first: Change[]; count: number };
}

export interface SetState {
  id: string;
  name: string;
  revision: number;
  draft: Draft;
  faults: Fault[];
  versions: Version[];
  /** The version that the draft equals, if any. */
  version: string | null;
}

export interface Listed {
  id: string;
  name: string;
  updated: number;
  versions: number;
  tiles: Piece[];
  cards: Piece[];
}

export interface Domain {
  low?: number;
  high?: number;
  words?: string[];
  optional?: boolean;
}

export interface Form {
  fields: Record<Part, Record<string, Domain>>;
  most: Record<"id" | "name" | "text" | "file" | "picture" | Part, number>;
  levels: string[];
  set: Draft;
  editions: Record<string, Options>;
  options: Option[];
}

export interface Figure {
  value: number;
  low: number;
  high: number;
}

export interface Job {
  id: string;
  kind: "playtest" | "compare" | "tune" | "print";
  state: "waiting" | "running" | "stopping" | "done" | "cancelled" | "failed" | "lost";
  created: number;
  request: Record<string, any>;
  files: string[];
  progress?: number | null;
  error?: string | null;
  summary?: {
    figures?: { title: string; values: Record<string, Figure> }[];
    notes?: string[];
    /** Whether tuning met its goals. */
    met?: boolean;
    people?: number;
    changes?: Change[];
  };
  /** The version that tuning made. */
  made?: string;
}
