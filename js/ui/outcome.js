// How a command fares: what refuses it, and what is noted for its answer in the protocol.

/** @import { CommandId, RefusalId, RejectionId } from '../rules/tables_generated.js' */
/** @import { NewsLine } from '../save/journal.js' */
/** @import { Message } from './screen.js' */

/** Ends a command before it has changed anything, with the messages that tell the player why. */
export class Rejection extends Error {
  /**
   * @param {RejectionId} id
   * @param {Message[]} messages
   */
  constructor(id, ...messages) {
    super(`the command is rejected: ${id}`);
    this.id = id;
    this.messages = messages;
  }
}

export class Outcome {
  /** @type {CommandId | null} */
  command = null;
  /** @type {RefusalId | RejectionId | null} the first */
  refusal = null;
  /** One of its orders was carried out, whatever became of the others. */
  carriedOut = false;
  autosaveFailed = false;
  /** @type {NewsLine[]} those that the player was shown */
  published = [];
  /** @type {number | null} the system that `map` or `sys` showed */
  lookedAt = null;
  /** @type {object} what the command adds to its answer */
  members = {};
}
