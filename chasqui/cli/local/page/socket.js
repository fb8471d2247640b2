// The line to the table. It keeps trying, so the page comes back by itself after a restart.
const NO_KEY = 4003;
const answers = new Map();
const unsettled = new Set();
let socket, count = 0;

function showBusy() {
  document.body.ariaBusy = unsettled.size > 0;
}

// Gives the table's answer, or null if the table is closed.
export function ask(wish) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve(null);
  const number = ++count;
  unsettled.add(number);
  showBusy();
  socket.send(JSON.stringify({ number, ...wish }));
  return new Promise((resolve) => answers.set(number, resolve));
}

export function connect(page) {
  const query = new URLSearchParams({
    key: location.hash.slice(1),
    ticket: sessionStorage.ticket ?? "",
    locale: document.documentElement.lang,
  });
  socket = new WebSocket(`ws://${location.host}/socket?${query}`);
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    if (news.ticket) {
      sessionStorage.ticket = news.ticket;
      page.opened();
    }
    if (news.order) page.show(news);
    answers.get(news.answers)?.(news);
    answers.delete(news.answers);
    // After whatever the answer sets off, which may be a further wish.
    if (unsettled.delete(news.settled)) setTimeout(showBusy);
  };
  socket.onclose = ({ code }) => {
    for (const resolve of answers.values()) resolve(null);
    answers.clear();
    unsettled.clear();
    showBusy();
    page.closed(code === NO_KEY);
    setTimeout(connect, 1000, page);
  };
}
