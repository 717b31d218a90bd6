import { fill } from "./lib/dom.js";
import { masthead } from "./lib/masthead.js";
import { loadWords } from "./lib/words.js";

await loadWords("terms", "page");
fill(document.body, masthead("play"));
