// The advice that a player came from a review to try, kept by the id of the new game.

import { StoredMap } from "./local.js";

/** @import { Advice } from "../screens/play/hint.js" */

const MOST = 20;

/** `reviewed` is the id of the game that it comes from. @type {StoredMap<Advice & {reviewed: string}>} */
export const adviceToTry = new StoredMap("advice", MOST);
