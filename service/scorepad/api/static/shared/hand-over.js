// Lets one view open another with a game or some files, without the two importing each other.

/** @import { Variant } from "contract" */

/** @typedef {{variant?: Variant, files?: File[]}} Handed */
/** @typedef {(view: string, handed: Handed) => void} Receiver */

/** @type {Receiver} */
let receive;

/** @param {Receiver} receiver */
export function onHandOver(receiver) {
  receive = receiver;
}

/** @type {Receiver} */
export const handOver = (view, handed) => receive(view, handed);
