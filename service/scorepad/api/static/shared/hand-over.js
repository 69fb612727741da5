// Lets one view open another with a game or some files, without the two importing each other.

let receive;

export function onHandOver(receiver) {
  receive = receiver;
}

export const handOver = (view, handed) => receive(view, handed);
