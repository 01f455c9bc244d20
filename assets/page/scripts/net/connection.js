// A WebSocket that comes back by itself. A locked phone can lose its socket with no event, so this asks for signs of
// life, and replaces a socket that gives none.

const QUIET_MS = 5000; // After this long without a message, it pings.
const ANSWER_MS = 5000;
const WAKING_ANSWER_MS = 2000;
const PAUSES_MS = [200, 500, 1000, 2000, 3000];

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #failures = 0;
  #isAwaiting = false;
  #listening = new AbortController();
  #owner;

  /** @param {{url(): URL, opened(): void, heard(reply: Reply): void, lost(failures: number): void}} owner */
  constructor(owner) {
    this.#owner = owner;
    const options = { signal: this.#listening.signal };
    document.addEventListener("visibilitychange", () => this.#wake(), options);
    for (const event of ["pageshow", "online"]) addEventListener(event, () => this.#wake(), options);
    this.#open();
  }

  /** Returns whether the message went out, which does not mean that it arrived. @param {Message} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    this.#listening.abort();
    this.#discard();
  }

  #open() {
    this.#discard();
    const socket = new WebSocket(this.#owner.url());
    this.#socket = socket;
    socket.onopen = () => {
      this.#keepWatch();
      this.#owner.opened();
    };
    socket.onmessage = (event) => {
      this.#failures = 0;
      this.#keepWatch();
      this.#owner.heard(JSON.parse(event.data));
    };
    socket.onclose = () => this.#lose();
    this.#after(ANSWER_MS * (this.#failures % 2 ? 2 : 1), () => this.#lose());
  }

  #keepWatch() {
    this.#isAwaiting = false;
    this.#after(QUIET_MS, () => this.#ping(ANSWER_MS));
  }

  /** @param {number} patience */
  #ping(patience) {
    this.send({ op: "ping" });
    this.#isAwaiting = true;
    this.#after(patience, () => this.#lose());
  }

  #wake() {
    if (document.hidden) return;
    if (!this.#socket) this.#open();
    else if (this.#socket.readyState === WebSocket.OPEN && !this.#isAwaiting) this.#ping(WAKING_ANSWER_MS);
  }

  #lose() {
    this.#discard();
    this.#after(PAUSES_MS[Math.min(this.#failures, PAUSES_MS.length - 1)], () => this.#open());
    this.#failures += 1;
    this.#owner.lost(this.#failures);
  }

  #discard() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
