// Finds the table's other devices through Nostr relays, and carries bytes between them by WebRTC.
// It decides nothing: the protocol is in `app/seats`.
import { getRelaySockets, joinRoom } from "@trystero-p2p/nostr";

/** A little above the largest message that a seat takes. */
const MOST_BYTES = 5 << 20;
/** How long a last message is waited for. */
const GRACE_MS = 500;

/** @typedef {{ room: import("@trystero-p2p/nostr").Room, action: import("@trystero-p2p/nostr").MessageAction<Uint8Array> }} Line */

/** @type {Line | undefined} */
let line;
/** @type {Promise<unknown>} Opening and closing take turns. */
let turn = Promise.resolve();
/** @type {Promise<unknown>} */
let lastSent = Promise.resolve();

/**
 * `onPeer` is told that a peer came (true) or went (false), or what it sent.
 * @param {[string, string, string[], [string, string, string][], (peer: string, what: boolean | Uint8Array) => void]} table
 */
export function open([name, password, relays, servers, onPeer]) {
  const iceServers = servers.map(([urls, username, credential]) =>
    username ? { urls, username, credential } : { urls },
  );
  const join = () => {
    const relayConfig = { urls: relays, warnOnRelayFailure: false };
    const room = joinRoom(
      // Trystero would otherwise keep a key by which a device could be known from one table to the next.
      {
        appId: "wayfare",
        identity: "none",
        password,
        relayConfig,
        rtcConfig: { iceServers },
        maxReceiveBytes: MOST_BYTES,
      },
      name,
    );
    /** @type {Line["action"]} */
    const action = room.makeAction("seat");
    line = { room, action };
    action.onMessage((bytes, { peerId }) => {
      if (bytes instanceof Uint8Array) onPeer(peerId, bytes);
    });
    room.onPeerJoin(({ peerId }) => onPeer(peerId, true));
    room.onPeerLeave(({ peerId }) => onPeer(peerId, false));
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
    await Promise.race([lastSent, new Promise((done) => setTimeout(done, GRACE_MS))]);
    await room?.leave();
  };
  turn = turn.then(leave).catch(console.warn);
}

export const hasRelay = () => Object.values(getRelaySockets()).some((socket) => socket.readyState === WebSocket.OPEN);
