// Finds the table's other devices through Nostr relays, and carries bytes between them by WebRTC.
// It decides nothing: the protocol is in `app/seats`.
import { getRelaySockets, joinRoom, pauseRelayReconnection, resumeRelayReconnection } from "@trystero-p2p/nostr";

/** A little above the largest message that a seat takes. */
const MOST_BYTES = 5 << 20;
/** How long a last message, or a closing socket, is waited for. */
const GRACE_MS = 500;

/** @typedef {{ room: import("@trystero-p2p/nostr").Room, action: import("@trystero-p2p/nostr").MessageAction<Uint8Array> }} Line */

/** @type {Line | undefined} */
let line;
/** @type {Promise<unknown>} Opening and closing take turns. */
let turn = Promise.resolve();
/** @type {Promise<unknown>} */
let lastSent = Promise.resolve();

/** @param {Promise<unknown>} promise */
const briefly = (promise) => Promise.race([promise, new Promise((done) => setTimeout(done, GRACE_MS))]);

/** @returns {WebSocket[]} */
const sockets = () => Object.values(getRelaySockets());

/**
 * `onPeer` is told that a peer came (true) or went (false), or what it sent.
 * @param {[string, string, string[], [string, string, string][], (peer: string, what: boolean | Uint8Array) => void]} table
 */
export function open([name, password, relays, servers, onPeer]) {
  const iceServers = servers.map(([urls, username, credential]) => (username ? { urls, username, credential } : { urls }));
  const join = () => {
    resumeRelayReconnection();
    const relayConfig = { urls: relays, manualReconnection: true, warnOnRelayFailure: false };
    const room = joinRoom({ appId: "wayfare", password, relayConfig, rtcConfig: { iceServers }, maxReceiveBytes: MOST_BYTES }, name);
    /** @type {Line["action"]} */
    const action = room.makeAction("seat");
    action.onMessage = (bytes, { peerId }) => {
      if (bytes instanceof Uint8Array) onPeer(peerId, bytes);
    };
    line = { room, action };
    room.onPeerJoin = (peer) => onPeer(peer, true);
    room.onPeerLeave = (peer) => onPeer(peer, false);
  };
  // The app sees that no relay answers, and says so.
  turn = turn.then(join).catch(console.warn);
}

/** @param {[string | undefined, Uint8Array]} message for one peer, or else for all */
export function send([target, bytes]) {
  // A message that is lost is sent again.
  const sent = line?.action.send(bytes, { target }).catch(() => {});
  lastSent = Promise.all([lastSent, sent]).then(() => {});
}

export function close() {
  const leave = async () => {
    const room = line?.room;
    line = undefined;
    await briefly(lastSent);
    await room?.leave();
    pauseRelayReconnection();
    const open = sockets().filter((socket) => socket.readyState !== WebSocket.CLOSED);
    const closed = open.map((socket) => new Promise((done) => socket.addEventListener("close", done)));
    for (const socket of open) socket.close();
    await briefly(Promise.all(closed));
  };
  turn = turn.then(leave).catch(console.warn);
}

export const hasRelay = () => sockets().some((socket) => socket.readyState === WebSocket.OPEN);
