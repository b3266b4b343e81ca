import { edition } from "#edition";
import { translateNames } from "./server-words.js";
import { phrase, worded } from "./wording.js";

/** The server has refused a request. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Ask the server. Errors carry a message that is fit to show.
 * @param {string} path
 * @param {object} [body]
 * @param {RequestInit} [details] For any request but a plain GET, or a POST of that body.
 * @returns {Promise<any>}
 */
export async function api(path, body, details) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await request(path, details ?? post);
  return response.status === 204 ? null : response.json().then(translateNames, unreachable);
}

/**
 * The same, for an answer that is a file.
 * @param {string} path
 * @param {RequestInit} [details]
 */
export async function apiFile(path, details) {
  return (await request(path, details)).blob().catch(unreachable);
}

/** @returns {never} */
function unreachable() {
  throw new Error(phrase("The server cannot be reached. Is Quickbones still running?"));
}

/**
 * @param {string} path
 * @param {RequestInit} [details]
 */
async function request(path, details) {
  const response = await edition.request(path, details).catch(unreachable);
  if (response.ok) return response;
  const { status } = response;
  /** @type {Partial<import("../protocol.js").Failure>} A proxy's own error page is not JSON. */
  const { wording } = await response.json().catch(() => ({}));
  throw new Refused(wording ? worded(wording) : phrase("The server answered {status}.", { status }), status);
}
