// The tutorials. Each step waits for the learner's events, and then plays the scripted ones.

import * as host from "../../client/host.js";
import { sharedSet } from "../start/offered-set.js";
import * as basics from "./basics.js";
import * as gods from "./gods.js";

/** Each step's lesson, its name among the words, patterns of the events that it asks for, and those that follow. @typedef {[string, string, string, string][]} Script */

/**
 * @typedef {object} Tutorial
 * @property {string} key of its words, and of the learner's place in it
 * @property {object} set as in a record; the default one gives what it leaves out
 * @property {string[]} start the events before the first step
 * @property {ReturnType<typeof stepsOf>} steps
 * @property {Record<string, number>} quoted the powers whose sentences its texts may hold
 * @property {{set?: string, edition?: string}} next what the first real game is played with
 */

/** @param {string} text events, with "; " between them */
const events = (text) => (text ? text.split("; ") : []);

/** @param {Script} script */
function stepsOf(script) {
  return script.map(([lesson, name, asked, sequel]) => {
    const patterns = events(asked).map((pattern) => new RegExp(`^${pattern}$`));
    /** Whether these events are the step, or a start on it. @param {string[]} played */
    const accepts = (played) => played.every((event, place) => patterns[place]?.test(event));
    const completes = (/** @type {string[]} */ played) =>
      played.length === patterns.length && accepts(played);
    return { lesson, name, accepts, completes, sequel: events(sequel) };
  });
}

/** The first one, unless the host has the one that is named. @param {string | undefined} name @returns {Promise<Tutorial>} */
export async function tutorialNamed(name) {
  const lesson = name === "gods" && (await host.setup()).lesson;
  const set = sharedSet();
  if (lesson) {
    return {
      key: "tutorial.gods",
      set: lesson,
      start: gods.START,
      steps: stepsOf(gods.SCRIPT),
      quoted: gods.QUOTED,
      next: set ? { set } : { edition: "gods" },
    };
  }
  return {
    key: "tutorial",
    set: { format: 1, rules: basics.RULES },
    start: basics.START,
    steps: stepsOf(basics.SCRIPT),
    quoted: {},
    next: { set },
  };
}
