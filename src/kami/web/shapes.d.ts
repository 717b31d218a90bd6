// What the server sends: see kami/game/shapes.py and docs/http.md.

export type Clan = "red" | "blue";
export type Cell = number[];
export type Rules = Record<string, number | number[] | string>;

export interface Result {
  winner: Clan | null;
  reason: "temples" | "limit" | "resigned";
}

interface Piece {
  id: string;
  count: number;
  name?: string;
  text?: string;
}

export interface Tile extends Piece {
  terrain: string;
  coast: boolean;
  points: number;
  rounds: number;
  stat: string | null;
  change: number;
}

export interface Card extends Piece {
  stat: string;
  bonus: number;
}

export interface MapTile {
  at: Cell;
  tile: string | null;
  home: Clan | null;
  sea: string | null;
  temple: Clan | null;
  island: boolean;
  points: number;
}

export interface Pawn {
  number: number;
  at: Cell | null;
  waited: number;
  wait_left: number | null;
}

export interface ClanView {
  score: number;
  temples_built: number;
  temples_left: number;
  pawns_allowed: number;
  next_unlock: number | null;
  stats: Record<string, { base: number; changes: number[]; total: number }>;
  pawns: Pawn[];
  hand_size: number;
  hand: string[] | null;
}

export interface Battle {
  at: Cell;
  attacker: Clan;
  defender: Clan;
  attack: number;
  defend: number;
  pawns: Record<Clan, number>;
  laid: string[] | null;
}

export interface View {
  clan: Clan | null;
  to_act: Clan | "chance" | null;
  mover: Clan;
  round: number;
  phase: string;
  result: Result | null;
  rules: Rules;
  tiles: Tile[];
  cards: Card[];
  map: MapTile[];
  clans: Record<Clan, ClanView>;
  bag: Record<string, number>;
  deck: number;
  discards: Record<string, number>;
  turn: { tiles_left: number; drawn: string | null; moves: number; draws: number };
  battle: Battle | null;
}

export interface BattleSide {
  clan: Clan;
  stat: number;
  cards: string[];
  total: number;
}

export interface BattleReport {
  at: Cell;
  attacker: BattleSide;
  defender: BattleSide;
  winner: Clan | null;
  lost: number[];
  prize: number;
}

export interface Entry {
  event: string;
  verb: string;
  clan: Clan | null;
  mover: Clan;
  round: number;
  at?: Cell;
  origin?: Cell;
  tile?: string;
  sea?: string;
  card?: string;
  pawns?: number[];
  points?: number;
  island?: boolean;
  unlocked?: number;
  battle?: BattleReport;
}

export interface Route {
  pawn: number;
  to: Cell;
  cost: number;
  events: string[];
  battle: boolean;
}

export interface Player {
  name: string | null;
  level: string | null;
  open: boolean;
  present: boolean;
}

export type Players = Record<Clan, Player>;

export interface Message {
  clan: Clan;
  text: string;
  time: number;
}

/** A state, with the whole log and every message gathered. */
export interface State {
  id: string;
  version: number;
  n: number;
  view: View;
  legal: string[];
  result: Result | null;
  opponent: string;
  clan: Clan | null;
  seated: boolean;
  players: Players;
  awaited: Clan[];
  curtain: Clan | null;
  routes: Route[];
  warnings: Record<string, string>;
  can: Record<"undo" | "hint" | "resign" | "record" | "chat", boolean>;
  rematch: { id: string; by: Clan } | null;
  art: string;
  log: Entry[];
  messages: Message[];
}

export interface Seat {
  id: string;
  token: string;
}

export interface Summary extends Seat {
  clan: Clan | null;
  opponent: string;
  players: Players;
  round: number;
  score: Record<Clan, number>;
  result: Result | null;
  your_turn: boolean;
  updated: number;
}

export interface Option {
  name: string;
  default: number | number[] | string;
  house: boolean;
  kind: "number" | "numbers" | "choice";
  low?: number;
  high?: number;
  words?: string[];
}

export interface Setup {
  levels: string[];
  editions: Record<string, Rules>;
  options: Option[];
  set: { tiles: Tile[]; cards: Card[] };
  art: string;
}
