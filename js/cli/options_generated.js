// Generated from data/options.toml by `make generate`. Do not edit.

/**
 * The options that were given, by their names without the dashes.
 * @typedef {{
 *   "edition"?: string,
 *   "seed"?: number,
 *   "systems"?: number,
 *   "empires"?: number,
 *   "difficulty"?: "easy" | "normal" | "hard",
 *   "fog"?: "off" | "fleets" | "explore" | "full",
 *   "lang"?: "en" | "de" | "es" | "bg",
 *   "color"?: "auto" | "always" | "never",
 *   "plain"?: true,
 *   "json"?: true,
 *   "saves"?: string,
 *   "memory-saves"?: true,
 *   "load"?: string,
 *   "record"?: string,
 *   "replay"?: string,
 *   "format"?: "table" | "csv",
 *   "games"?: number,
 *   "jobs"?: number,
 *   "trace"?: string,
 *   "trace-state"?: true,
 *   "simulate"?: number,
 *   "rng"?: number,
 *   "checksum"?: true,
 *   "galaxy"?: true,
 *   "battle"?: true,
 *   "arena"?: string[],
 *   "verify-save"?: string[],
 *   "help"?: true,
 *   "version"?: true,
 * }} Options
 */

/**
 * @typedef {object} Option
 * @property {keyof Options} name
 * @property {"nothing" | "number" | "choice" | "path" | "files"} takes
 * @property {number} min
 * @property {number} max
 * @property {readonly string[]} choices
 * @property {readonly (keyof Options)[]} conflicts
 * @property {keyof Options | null} needs
 * @property {boolean} mode it does something else than play a game
 * @property {boolean} recorded
 * @property {"none" | "input" | "output" | "directory"} file
 */

/** @type {readonly Option[]} */
export const OPTIONS = [
  {
    name: "edition", takes: "choice", min: 0, max: 0, choices: ["1", "2"],
    conflicts: [],
    needs: null, mode: false, recorded: false, file: "none",
  },
  {
    name: "seed", takes: "number", min: 0, max: 4294967295, choices: [],
    conflicts: ["load", "replay"],
    needs: null, mode: false, recorded: true, file: "none",
  },
  {
    name: "systems", takes: "number", min: 8, max: 200, choices: [],
    conflicts: ["load", "replay"],
    needs: null, mode: false, recorded: true, file: "none",
  },
  {
    name: "empires", takes: "number", min: 2, max: 4, choices: [],
    conflicts: ["load", "replay"],
    needs: null, mode: false, recorded: true, file: "none",
  },
  {
    name: "difficulty", takes: "choice", min: 0, max: 0, choices: ["easy", "normal", "hard"],
    conflicts: [],
    needs: null, mode: false, recorded: true, file: "none",
  },
  {
    name: "fog", takes: "choice", min: 0, max: 0, choices: ["off", "fleets", "explore", "full"],
    conflicts: [],
    needs: null, mode: false, recorded: true, file: "none",
  },
  {
    name: "lang", takes: "choice", min: 0, max: 0, choices: ["en", "de", "es", "bg"],
    conflicts: [],
    needs: null, mode: false, recorded: true, file: "none",
  },
  {
    name: "color", takes: "choice", min: 0, max: 0, choices: ["auto", "always", "never"],
    conflicts: [],
    needs: null, mode: false, recorded: true, file: "none",
  },
  {
    name: "plain", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: [],
    needs: null, mode: false, recorded: false, file: "none",
  },
  {
    name: "json", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: ["simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify-save"],
    needs: null, mode: false, recorded: false, file: "none",
  },
  {
    name: "saves", takes: "path", min: 0, max: 0, choices: [],
    conflicts: [],
    needs: null, mode: false, recorded: false, file: "directory",
  },
  {
    name: "memory-saves", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: [],
    needs: null, mode: false, recorded: false, file: "none",
  },
  {
    name: "load", takes: "path", min: 0, max: 0, choices: [],
    conflicts: ["seed", "systems", "empires", "replay", "simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify-save"],
    needs: null, mode: false, recorded: false, file: "input",
  },
  {
    name: "record", takes: "path", min: 0, max: 0, choices: [],
    conflicts: ["simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify-save"],
    needs: null, mode: false, recorded: false, file: "output",
  },
  {
    name: "replay", takes: "path", min: 0, max: 0, choices: [],
    conflicts: ["seed", "systems", "empires", "load", "simulate", "rng", "checksum", "galaxy", "battle", "arena", "verify-save"],
    needs: null, mode: false, recorded: false, file: "input",
  },
  {
    name: "format", takes: "choice", min: 0, max: 0, choices: ["table", "csv"],
    conflicts: [],
    needs: "simulate", mode: false, recorded: false, file: "none",
  },
  {
    name: "games", takes: "number", min: 1, max: 1000000000, choices: [],
    conflicts: [],
    needs: "arena", mode: false, recorded: false, file: "none",
  },
  {
    name: "jobs", takes: "number", min: 1, max: 1000000000, choices: [],
    conflicts: [],
    needs: null, mode: false, recorded: false, file: "none",
  },
  {
    name: "trace", takes: "path", min: 0, max: 0, choices: [],
    conflicts: ["rng", "checksum", "galaxy", "battle", "arena", "verify-save"],
    needs: null, mode: false, recorded: false, file: "output",
  },
  {
    name: "trace-state", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: [],
    needs: "trace", mode: false, recorded: false, file: "none",
  },
  {
    name: "simulate", takes: "number", min: 1, max: 1000000000, choices: [],
    conflicts: ["json", "load", "record", "replay", "rng", "checksum", "galaxy", "battle", "arena", "verify-save"],
    needs: null, mode: true, recorded: false, file: "none",
  },
  {
    name: "rng", takes: "number", min: 0, max: 1000000000, choices: [],
    conflicts: ["json", "load", "record", "replay", "trace", "simulate", "checksum", "galaxy", "battle", "arena", "verify-save"],
    needs: null, mode: true, recorded: false, file: "none",
  },
  {
    name: "checksum", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: ["json", "load", "record", "replay", "trace", "simulate", "rng", "galaxy", "battle", "arena", "verify-save"],
    needs: null, mode: true, recorded: false, file: "none",
  },
  {
    name: "galaxy", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: ["json", "load", "record", "replay", "trace", "simulate", "rng", "checksum", "battle", "arena", "verify-save"],
    needs: null, mode: true, recorded: false, file: "none",
  },
  {
    name: "battle", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: ["json", "load", "record", "replay", "trace", "simulate", "rng", "checksum", "galaxy", "arena", "verify-save"],
    needs: null, mode: true, recorded: false, file: "none",
  },
  {
    name: "arena", takes: "files", min: 0, max: 0, choices: [],
    conflicts: ["json", "load", "record", "replay", "trace", "simulate", "rng", "checksum", "galaxy", "battle", "verify-save"],
    needs: null, mode: true, recorded: false, file: "input",
  },
  {
    name: "verify-save", takes: "files", min: 0, max: 0, choices: [],
    conflicts: ["json", "load", "record", "replay", "trace", "simulate", "rng", "checksum", "galaxy", "battle", "arena"],
    needs: null, mode: true, recorded: false, file: "input",
  },
  {
    name: "help", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: [],
    needs: null, mode: false, recorded: false, file: "none",
  },
  {
    name: "version", takes: "nothing", min: 0, max: 0, choices: [],
    conflicts: [],
    needs: null, mode: false, recorded: false, file: "none",
  },
];
