// Made by `python -m scripts.page_shapes` from the Python types, which explain it.

export type ClanName = "red" | "blue";
export type Point = number[];
export type RuleValues = Record<string, number | number[] | string>;
export type OutcomeView = TileLaid | PawnMoved | CardShown | TempleBuilt | PointsScored | StatChanged | PawnsUnlocked | StrengthAdded | BattleDecided | PatronChosen | PowerActed | WaitingChanged | GoalShown | GameEnded;
export type Answers = Record<string, number | string>;
export type PiecePart = "tiles" | "cards" | "patrons";
export type Typed = boolean | number | string | null;
export type DraftPiece = Record<string, boolean | number | string | null | Record<string, Typed>[]>;
export type DraftRules = Record<string, boolean | number | string | null | Typed[]>;

export interface Section {
  id: string;
  title: string;
  blocks: Block[];
  own?: boolean;
}

export interface ReviewProgress {
  progress: number;
  review: Review | null;
  so_far: Review | null;
}

export interface PowerRow {
  when: string;
  if?: string;
  and?: string;
  do: string;
  amount: number;
  per?: string;
}

export interface PieceView {
  id: string;
  name?: string;
  names?: Record<string, string>;
  text?: string;
  drawing?: string;
  powers?: PowerRow[];
}

export interface PowerView {
  when: string;
  if?: string;
  and?: string;
  do: string;
  amount: number;
  per?: string;
  holder: string;
  id: string;
  sentence: Record<string, string>;
  target: string[];
  gift: boolean;
  in_a_sum: boolean;
}

export interface PowerPart {
  power: number;
  amount: number;
}

export interface OwnPower {
  power: number;
  copies: number;
  amount: number | null;
  count?: number;
}

export interface WaitView {
  rounds: number;
  powers: PowerPart[];
  unlisted?: number;
}

export interface TileView {
  id: string;
  name?: string;
  names?: Record<string, string>;
  text?: string;
  drawing?: string;
  powers?: PowerRow[];
  count: number;
  terrain: string;
  coast: boolean;
  points: number;
  rounds: number;
  stat: string | null;
  change: number;
}

export interface CardView {
  id: string;
  name?: string;
  names?: Record<string, string>;
  text?: string;
  drawing?: string;
  powers?: PowerRow[];
  count: number;
  stat: string | null;
  bonus: number;
}

export interface Result {
  winner: ClanName | null;
  reason: string;
}

export interface MapTile {
  at: number[];
  tile: string | null;
  home: ClanName | null;
  sea: string | null;
  temple: ClanName | null;
  island: boolean;
  points: number;
  waits?: Record<ClanName, WaitView>;
}

export interface StatView {
  base: number;
  changes: number[];
  powers?: PowerPart[];
  sum: number;
  total: number;
}

export interface PawnView {
  number: number;
  at: Point | null;
  waited: number;
  wait_left: number | null;
  too_late: boolean;
}

export interface ClanView {
  score: number;
  final_score: number;
  patron: string | null;
  powers: OwnPower[];
  temples_built: number;
  temples_left: number;
  pawns_allowed: number;
  next_unlock: number | null;
  stats: Record<string, StatView>;
  pawns: PawnView[];
  hand_size: number;
  full_hand: number;
  hand: string[] | null;
  goals?: string[];
}

export interface TurnView {
  tiles_left: number;
  drawn: string | null;
  moves: number;
  draws: number;
  discards: number;
  invoked: boolean;
}

export interface BattleView {
  at: number[];
  attacker: ClanName;
  defender: ClanName;
  attack: number;
  defend: number;
  powers: Record<ClanName, PowerPart[]>;
  pawns: Record<ClanName, number>;
  laid: string[] | null;
}

export interface TileLaid {
  kind: "tile";
  clan: ClanName | null;
  at: number[];
  tile: string | null;
  sea: string | null;
}

export interface PawnMoved {
  kind: "pawn";
  clan: ClanName;
  cause: string;
  pawn: number;
  origin: Point | null;
  at: Point | null;
}

export interface CardShown {
  kind: "card";
  clan: ClanName;
  card: string;
  hand_size: number;
}

export interface TempleBuilt {
  kind: "temple";
  clan: ClanName;
  at: number[];
  tile: string;
  island: boolean;
  points: number;
  built: number;
  left: number;
}

export interface PointsScored {
  kind: "points";
  clan: ClanName;
  cause: string;
  at: Point | null;
  points: number;
  score: number;
}

export interface StatChanged {
  kind: "stat";
  clan: ClanName;
  stat: string;
  change: number;
  total: number;
}

export interface PawnsUnlocked {
  kind: "unlock";
  clan: ClanName;
  pawns: number;
  allowed: number;
}

export interface StrengthAdded {
  kind: "strength";
  clan: ClanName;
  cause: string;
  source: string | null;
  amount: number;
  total: number;
}

export interface BattleDecided {
  kind: "battle";
  at: number[];
  winner: ClanName | null;
  attack: number;
  defend: number;
}

export interface PatronChosen {
  kind: "patron";
  clan: ClanName;
  patron: string;
}

export interface PowerActed {
  power: number;
  amount: number;
  kind: "power";
  clan: ClanName;
  at: Point | null;
}

export interface WaitingChanged {
  kind: "waiting";
  clan: ClanName;
  pawn: number;
  at: number[];
  change: number;
  waited: number;
}

export interface GoalShown {
  kind: "goal";
  clan: ClanName;
  card: string;
}

export interface GameEnded {
  winner: ClanName | null;
  reason: string;
  kind: "end";
  finisher: ClanName | null;
}

export interface View {
  clan: ClanName | null;
  to_act: string | null;
  mover: ClanName;
  round: number;
  season?: string;
  phase: string;
  result: Result | null;
  score: Record<ClanName, number>;
  rules: Record<string, number | number[] | string>;
  tiles: TileView[];
  cards: CardView[];
  patrons: PieceView[];
  powers: PowerView[];
  map: MapTile[];
  clans: Record<ClanName, ClanView>;
  bag: Record<string, number>;
  deck: number;
  discards: Record<string, number>;
  turn: TurnView;
  battles_due: Point[];
  battle: BattleView | null;
  set_up: OutcomeView[];
}

export interface CancelledCards {
  amount: number;
  powers: PowerPart[];
}

export interface BattleSide {
  clan: ClanName;
  stat: number;
  cards: string[];
  powers: PowerPart[];
  cancelled?: CancelledCards;
  total: number;
}

export interface BattleReport {
  at: number[];
  attacker: BattleSide;
  defender: BattleSide;
  winner: ClanName | null;
  lost: number[];
  prize: number;
}

export interface LogEntry {
  event: string;
  verb: string;
  clan: ClanName | null;
  mover: ClanName;
  round: number;
  at?: Point;
  origin?: Point;
  tile?: string;
  sea?: string;
  card?: string;
  pawns?: Point;
  points?: number;
  island?: boolean;
  unlocked?: number;
  battle?: BattleReport;
  outcomes?: OutcomeView[];
}

export interface Route {
  pawn: number;
  to: number[];
  cost: number;
  events: string[];
  battle: boolean;
  too_late: boolean;
}

export interface Suggestion {
  advice: AdviceView[];
  line: LineView;
  reason: Record<string, string> | null;
}

export interface Explained {
  line: LineView;
  chance: number;
  other_line: LineView;
  other_chance: number;
  reason: string | null;
}

export interface DomainView {
  low?: number;
  high?: number;
  most?: number;
  words?: string[];
  optional?: boolean;
}

export interface OptionView {
  low?: number;
  high?: number;
  most?: number;
  words?: string[];
  optional?: boolean;
  name: string;
  default: number | number[] | string;
  house: boolean;
  kind: "number" | "numbers" | "choice";
}

export interface SetView {
  rules: Record<string, number | number[] | string>;
  tiles: TileView[];
  cards: CardView[];
  format?: number;
  map?: string[];
  powers?: PowerRow[];
  patrons?: PieceView[];
}

export interface AboutView {
  title?: string;
  credits?: string;
  contact?: string;
  note?: string;
  story?: string;
  red_clan?: string;
  blue_clan?: string;
  ages?: string;
  playing_time?: string;
  question_1?: string;
  question_2?: string;
  question_3?: string;
  question_4?: string;
  question_5?: string;
}

export interface RankView {
  name: string;
  searches: boolean;
}

export interface DealView {
  date: string;
  set_key: string;
  on_its_day: boolean;
}

export interface DealtSet {
  edition: string | null;
  set_key: string;
  rank: string;
}

export interface OfferedPuzzles {
  edition: string | null;
  ids: string[];
}

export interface OfferedPdf {
  edition: string | null;
  language: string;
  kind: string;
  paper: string;
  path: string;
  size: number;
}

export interface Setup {
  levels: string[];
  ranks: RankView[];
  editions: Record<string, RuleValues>;
  whole_editions: string[];
  options: OptionView[];
  set: SetView;
  art: string;
  about: AboutView;
  translated: Record<string, AboutView>;
  version: number | null;
  lesson: SetView | null;
  left_out?: Record<string, string>;
  cover?: string;
  pdfs?: OfferedPdf[];
  deals: DealtSet[];
  puzzles: OfferedPuzzles[];
}

export interface TakenSeat {
  id: string;
  clan: ClanName;
  token: string;
}

export interface TakenDeal {
  id: string;
  clan: ClanName;
  token: string;
  deal: DealView;
}

export interface PlayerView {
  name: string;
  level: string | null;
  open: boolean;
  present?: boolean;
}

export interface MessageView {
  number: number;
  key: string | null;
  clan: ClanName;
  text: string;
  time: number;
}

export interface Permissions {
  undo: boolean;
  hint: boolean;
  resign: boolean;
  record: boolean;
  chat: boolean;
  feedback: boolean;
}

export interface RematchView {
  by: ClanName;
  declined: boolean;
  id: string | null;
}

export interface PostView {
  link: string | null;
  delivery: "kept" | "relayed" | "seen";
  has_message: boolean;
  confirmed: boolean;
  gone: boolean;
  trouble: string | null;
}

export interface SeatView {
  view: View;
  legal: string[];
  n: number;
  result: Result | null;
  id: string;
  opponent: string;
  searches: boolean;
  edition: string | null;
  deal: DealView | null;
  version: number;
  clan: ClanName | null;
  seated: boolean;
  players: Record<ClanName, PlayerView>;
  awaited: ClanName[];
  curtain: ClanName | null;
  routes: Route[];
  totals: Record<string, number>;
  build_points: Record<string, number>;
  warnings: Record<string, string>;
  can: Permissions;
  cancelled: boolean;
  rematch: RematchView | null;
  art: string;
  title: string;
  post: PostView | null;
  log_start?: number;
  log?: LogEntry[];
  messages?: MessageView[];
}

export interface Summary {
  round: number;
  score: Record<ClanName, number>;
  result: Result | null;
  awaited: ClanName[];
}

export interface RelayEvent {
  id: string;
  pubkey: string;
  created_at: number;
  kind: number;
  tags: string[][];
  content: string;
  sig: string;
}

export interface ListedPost {
  version: number;
  own: string;
  friend: string;
  confirmed: boolean;
  gone: boolean;
  seen: number;
  event: RelayEvent | null;
  delivered: boolean;
  owes_receipt: boolean;
}

export interface ListedGame {
  round: number;
  score: Record<ClanName, number>;
  result: Result | null;
  awaited: ClanName[];
  id: string;
  token: string;
  clan: ClanName;
  opponent: string;
  edition: string | null;
  players: Record<ClanName, PlayerView>;
  your_turn: boolean;
  rematch: RematchView | null;
  last_message: number;
  updated: number;
  post?: ListedPost;
  deal?: DealView;
}

export interface InvitationView {
  name: string;
  clan: ClanName;
  edition: string | null;
  art: string | null;
}

export interface OpenedLetter {
  id: string | null;
  link: string;
  invitation: InvitationView | null;
}

export interface NoteToSend {
  event: RelayEvent;
  link: string;
}

export interface Hint {
  advice: AdviceView[];
  line: LineView;
  reason: Record<string, string> | null;
  n: number;
}

export interface PuzzleVerdict {
  chance: number;
  best_chance: number;
  solved?: Explained;
  wrong?: string;
  sequel?: SeatView;
}

export interface PuzzleView {
  theme: string;
  difficulty: string;
  before: SeatView | null;
  state: SeatView;
  verdict: PuzzleVerdict | null;
}

export interface OpenPosition {
  view: View;
  log: LogEntry[];
}

export interface Questions {
  ratings: string[];
  scale: number[];
  written: string[];
  comment: string;
  longest: number;
}

export interface FilledForm {
  answers: Record<string, number | string>;
  clan: ClanName | null;
  minutes: number;
  hints: number;
}

export interface FeedbackFacts {
  id: string;
  sent: number;
  title: string;
  version: number | null;
  edition: string | null;
  language: string;
  opponent: string;
  clan: ClanName | null;
  minutes: number | null;
  hints: number;
  answers: Record<string, number | string>;
}

export interface Feedback {
  id: string;
  sent: number;
  title: string;
  version: number | null;
  edition: string | null;
  language: string;
  opponent: string;
  clan: ClanName | null;
  minutes: number | null;
  hints: number;
  answers: Record<string, number | string>;
  format: number;
  kind: string;
  record: Record<string, any> | null;
}

export interface GameProgress {
  round: number | null;
  score: Record<ClanName, number> | null;
  result: Result | null;
}

export interface PaperResult {
  clan: ClanName | null;
  minutes: number | null;
  winner: ClanName | null;
  score: Record<ClanName, number> | null;
  round: number | null;
}

export interface FeedbackToPass {
  file: Feedback;
  brief: Record<string, any>;
  text: string;
}

export interface Health {
  ready: boolean;
  progress: number;
  failed: boolean;
}

export interface HostingView {
  owner: boolean;
  reach: "computer" | "network" | "internet";
  addresses: string[];
  switch: boolean | null;
  public_url: string | null;
}

export interface GameGroup {
  name: string;
  kind: "friends" | "owners" | "visitors";
  age: "day" | "month" | "older";
  running: boolean;
  large: boolean;
  games: number;
  bytes: number;
}

export interface DiskUse {
  database: number;
  jobs: number;
  backups: number;
  free: number;
  groups: GameGroup[];
  counted: number;
}

export interface Link {
  url: string;
  qr: string;
}

export interface Difference {
  part: "rules" | "map" | "powers" | "tiles" | "cards" | "patrons" | "about" | "rulebook";
  id?: string;
  added?: boolean;
  power?: Record<string, any>;
  field?: string;
  old?: boolean | number | string | number[] | string[] | null;
  new?: boolean | number | string | number[] | string[] | null;
}

export interface DraftSection {
  section: string;
  title?: string;
  text?: string;
  language?: string;
  based_on?: string;
}

export interface OurSection {
  id: string;
  title: string;
  lines: string[];
  code: string;
}

export interface OutdatedSection {
  section: string;
  language: string;
  new_lines: number[];
}

export interface DraftView {
  rules: Record<string, boolean | number | string | null | Typed[]>;
  tiles: DraftPiece[];
  cards: DraftPiece[];
  about: Record<string, string>;
  format?: number;
  map?: string[];
  powers?: Record<string, Typed>[];
  patrons?: DraftPiece[];
  rulebook?: DraftSection[];
}

export interface FaultView {
  part: PiecePart | "rules" | "powers" | "map" | "rulebook";
  index: number | null;
  field: string | null;
  power: number | null;
  cell: number[] | null;
  text: string;
}

export interface UnprintableField {
  part: PiecePart | "about" | "rulebook";
  index: number | null;
  field: string;
  power: null;
  cell: null;
  text: string;
}

export interface WordedPower {
  part: PiecePart | "powers";
  index: number | null;
  power: number;
  sentence: string;
  idle: string | null;
}

export interface WordedChange {
  part: "rules" | "map" | "powers" | "tiles" | "cards" | "patrons" | "about" | "rulebook";
  id?: string;
  added?: boolean;
  power?: Record<string, any>;
  field?: string;
  old?: boolean | number | string | number[] | string[] | null;
  new?: boolean | number | string | number[] | string[] | null;
  sentence?: string;
}

export interface VersionChanges {
  first: WordedChange[];
  count: number;
  base?: number;
}

export interface VersionView {
  id: string;
  number: number;
  note: string;
  created: number;
  changes: VersionChanges;
  reason: "upload" | "restore" | "edition" | "clash" | null;
  link: string;
}

export interface KeptFault {
  part: PiecePart | "rules" | "powers" | "map" | "rulebook";
  index: number | null;
  field: string | null;
  power: number | null;
  cell: number[] | null;
  text: string;
  id?: string;
}

export interface UnfinishedDraft {
  id: string;
  created: number;
  reason: "upload" | "restore" | "edition" | "clash" | null;
  note: string;
  changes: VersionChanges;
  faults: KeptFault[];
  fault_count: number;
}

export interface ReadingView {
  sources: string;
  warnings: string[];
}

export interface SetState {
  id: string;
  name: string;
  revision: number;
  last_change: string | null;
  base: string | null;
  draft: DraftView;
  faults: FaultView[];
  unprintable: UnprintableField[];
  powers: WordedPower[];
  looks: Record<string, string>;
  emblems: string[];
  outdated: OutdatedSection[];
  unfinished: UnfinishedDraft[];
  reading?: ReadingView;
  versions: VersionView[];
  version: string | null;
}

export interface ListedSet {
  id: string;
  name: string;
  updated: number;
  versions: number;
  tiles: DraftPiece[];
  cards: DraftPiece[];
}

export interface MomentForm {
  effects: string[];
  conditions: Record<string, string[]>;
  counts: string[];
}

export interface PowerExample {
  power: Record<string, Typed>;
  sentence: string;
}

export interface PowerForm {
  moments: Record<PiecePart | "powers", Record<string, MomentForm>>;
  amounts: Record<string, number[]>;
  strikes: string[];
  single: string[];
  of_the_place: string[];
  counting: string[];
  examples: Record<PiecePart | "powers", PowerExample[]>;
}

export interface MapForm {
  default: string[];
  terrains: Record<string, string>;
  homes: Record<string, string>;
  nothing: string;
  first_column: number;
}

export interface OurDrawing {
  id: string;
  name: string;
  terrain?: string;
  coast?: boolean;
}

export interface PieceForm {
  format: number;
  fields: Record<PiecePart, Record<string, DomainView>>;
  most: Record<"id" | "name" | "text" | "file" | "picture" | "powers" | "piece_powers" | "map_side" | "by_hand" | "section_title" | "question" | PiecePart, number>;
  about: Record<string, number>;
  powers: PowerForm;
  map: MapForm;
  drawings: Record<PiecePart, OurDrawing[]>;
}

export interface FigureView {
  value: number;
  low: number;
  high: number;
}

export interface Headlines {
  title: string;
  values: Record<string, FigureView>;
}

export interface AimsMet {
  met: number;
  of: number;
}

export interface JobSummary {
  interrupted?: boolean;
  figures?: Headlines[];
  notes?: string[];
  check?: string | null;
  games?: number;
  verdict?: "met" | "near" | "missed";
  met?: boolean;
  better?: boolean;
  aims?: AimsMet;
  people?: number;
  size?: number;
  changes?: WordedChange[];
}

export interface JobView {
  id: string;
  kind: "playtest" | "compare" | "tune" | "print" | "publish";
  state: "waiting" | "running" | "stopping" | "done" | "cancelled" | "failed" | "lost";
  created: number;
  request: Record<string, any>;
  files: string[];
  progress?: number | null;
  error?: string | null;
  report?: string;
  summary?: JobSummary;
  made?: string;
}

export interface Publishing {
  download: number;
  relays: string[];
  default_relays: string[];
  address: string;
}

export interface InboxEntry {
  facts: FeedbackFacts;
  earlier: FeedbackFacts[];
  standing: GameProgress;
  has_record: boolean;
}

export interface RatingView {
  mean: number;
  counts: number[];
}

export interface InboxGroup {
  version: number | null;
  play_key: string;
  title: string;
  red_clan: string;
  blue_clan: string;
  ratings: Record<string, RatingView>;
  entries: InboxEntry[];
}

export interface BlankSheet {
  questions: Questions;
  scores_below_zero: boolean;
  red_clan: string;
  blue_clan: string;
}

export interface Collecting {
  relays: Record<string, string>;
  skipped: number;
  causes: string[];
}

export interface InboxView {
  groups: InboxGroup[];
  collecting: Collecting | null;
}

export interface Intake {
  added: number;
  repeats: number;
  changed: number;
  faults: string[];
}

export interface Block {
  kind: string;
  text: string;
  mark: string | null;
  figure?: string;
}

export interface Review {
  chances: Chance[];
  costliest: Mistake[];
}

export interface AdviceView {
  event: string;
  chance: number;
}

export interface LineView {
  events: string[];
  log: LogEntry[];
}

export interface Chance {
  index: number;
  red: number;
}

export interface Mistake {
  index: number;
  clan: ClanName;
  played: string;
  best: string;
  played_line: LineView;
  best_line: LineView;
  reason: Record<string, string>;
  played_chance: number;
  best_chance: number;
  loss: number;
}
