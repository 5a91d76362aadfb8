// The paste box, and the readers' words as a player should get them.

import { part } from "../page.js";

/** The player's own words, which a reader puts in quotes. */
const QUOTED = /"(?:[^"\\]|\\.)*"/g;
/** A semicolon ends a clause only as it does in prose, since a reader may also speak of the sign. */
const CLAUSES = new RegExp(`(?:${QUOTED.source}| ;|;(?! )|[^;])+`, "g");
/** The quotes are matched too, so that nothing inside them is. */
const FOR_FILES = new RegExp(`${QUOTED.source}| or the title of one|, or [^,;]*\`.*|, and read as a letter.*|the file`, "g");

/** Each is named as the field of the call that it sets, and stands for the flag of that name. */
const boxes = () => [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#conventions input"))];

/**
 * What a player can do instead of giving this flag, if anything.
 * @param {string} flag
 */
function remedy(flag) {
  const box = boxes().find(({ name }) => flag === `--${name.replaceAll("_", "-")}`);
  return box ? [`correct any mistake, or ${box.checked ? "untick" : "tick"} “${box.parentElement?.textContent?.trim()}”`] : [];
}

/** @param {string} clause */
function reworded(clause) {
  const flags = clause.replace(QUOTED, "").match(/(?<![\w-])--[a-z][a-z-]+/g);
  if (flags) return flags.flatMap(remedy);
  return [clause.replace(FOR_FILES, (found) => (found.startsWith('"') ? found : found === "the file" ? "the text" : ""))];
}

/**
 * A reader's cause or warning, without the advice that is meant for a file or the command line.
 * @param {string} words
 */
export const forPlayer = (words) => (words.match(CLAUSES) ?? []).flatMap((clause) => reworded(clause.trim())).join("; ");

/** @param {string} message */
function explained(message) {
  const [, cause] = message.match(/^the puzzle(?:, line \d+)?(?: \(.*?\))?: (.*)/s) ?? message.match(/^(found .*)/) ?? [];
  return cause ? `That cannot be played: ${forPlayer(cause)}.` : message;
}

/** @param {(request: import("./calls.js").NewGame, complain: (text: string) => void) => unknown} deal */
export function offerPasting(deal) {
  document.getElementById("play-text")?.addEventListener("click", () => {
    // Beside the text, since on a phone the table's own line is out of sight from there.
    const complain = (/** @type {string} */ text) => void (part("fault", HTMLOutputElement).value = explained(text));
    const text = part("text", HTMLTextAreaElement).value;
    const conventions = Object.fromEntries(boxes().map(({ name, checked }) => [name, checked]));
    if (text.trim()) deal({ text, ...conventions }, complain);
    else complain("Type or paste a puzzle first. The grey one is only an example.");
  });
}
