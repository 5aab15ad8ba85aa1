// The way to Squire: requests, and a socket that never gives up.

const SEAT_GONE = 4001;
const SILENCE = 12000; // Squire sends something every five seconds
const LONGEST_WAIT = 3000;

export class Refused extends Error {
  constructor(status, message) {
    super(message ?? "Squire refused that.");
    this.status = status;
  }
}

export async function request(path, body, token) {
  const response = await fetch(`/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(SILENCE),
  });
  if (response.ok) return response.json();
  throw new Refused(response.status, (await response.json().catch(() => ({}))).error);
}

// `on` has `news(message)`, `stale()` and `unseated()`.
export function stayConnected(token, on) {
  let socket, timer, wait = 250;
  const leaving = new AbortController();

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function unseated() {
    drop();
    leaving.abort();
    on.unseated();
  }

  function lost() {
    drop();
    on.stale();
    timer = setTimeout(connect, (wait = Math.min(wait * 2, LONGEST_WAIT)));
    // A socket does not say why it was refused, so ask by another way.
    request("view", null, token).catch((error) => error.status === 401 && unseated());
  }

  function connect() {
    drop();
    socket = new WebSocket(`ws://${location.host}/api/live`, ["squire", token]);
    timer = setTimeout(lost, SILENCE);
    socket.onclose = (event) => (event.code === SEAT_GONE ? unseated() : lost());
    socket.onmessage = (event) => {
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE);
      wait = 250;
      on.news(JSON.parse(event.data));
    };
  }

  // A sleeping phone's socket dies with no error.
  const woken = () => document.hidden || connect();
  const options = { signal: leaving.signal };
  document.addEventListener("visibilitychange", woken, options);
  addEventListener("pageshow", (event) => event.persisted && woken(), options);
  addEventListener("online", woken, options);
  connect();
}
