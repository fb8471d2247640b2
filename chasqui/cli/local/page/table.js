// The page: who is looking where, the messages that the table sends as HTML, and taps on them.
import { fill, startComposer } from "./composer.js";
import { ask, connect } from "./socket.js";
import { tellTimes } from "./times.js";

const byId = (id) => document.getElementById(id);
const [scroller, messages, person, problem, sheet, viewer] =
  ["scroller", "messages", "person", "problem", "sheet", "viewer"].map(byId);
let direct = sessionStorage.direct === "true";
person.value = sessionStorage.person ?? person.value;

async function wish(details) {
  // What answers a command or a public button is a new message, at the end.
  if (details.kind === "send") toNewest();
  const answer = await ask({ person: person.value, direct, ...details });
  if (answer) problem.textContent = answer.problem ?? "";
  return answer;
}

function toNewest() {
  scroller.scrollTop = 0; // The column is reversed, so it stays at its end as messages come and grow.
}

async function look(atDirect = direct) {
  direct = atDirect;
  Object.assign(sessionStorage, { person: person.value, direct });
  byId("channel").ariaSelected = !direct;
  byId("direct").ariaSelected = direct;
  messages.classList.toggle("direct", direct);
  await wish({ kind: "look" });
  toNewest();
}

function show({ order, changed, unread }) {
  const following = scroller.scrollTop > -40;
  for (const old of [...messages.children]) if (!order.includes(old.id)) old.remove();
  order.forEach((id, at) => {
    if (!(id in changed)) return;
    const message = document.createRange().createContextualFragment(changed[id]);
    tellTimes(message.querySelectorAll("time"));
    if (byId(id)) byId(id).replaceWith(message);
    else messages.insertBefore(message, messages.children[at] ?? null);
  });
  byId("unread").textContent = unread || "";
  if (following) toNewest();
}

async function press(control, message, values = []) {
  const newest = messages.lastElementChild;
  control.classList.add("waiting");
  await wish({ kind: "press", message: message.id, custom_id: control.dataset.id, values });
  control.classList.remove("waiting");
  if (messages.lastElementChild?.id !== newest.id && messages.lastElementChild?.matches(".private")) toNewest();
}

function openMenu(menu, message) {
  const list = sheet.querySelector("[role=listbox]");
  sheet.querySelector("h2").textContent = menu.ariaLabel;
  list.replaceChildren(menu.nextElementSibling.content.cloneNode(true));
  for (const option of list.children) option.onclick = () => { sheet.close(); press(menu, message, [option.value]); };
  sheet.showModal();
}

function view({ src, alt }) {
  Object.assign(viewer.querySelector("img"), { src, alt, className: "" });
  viewer.querySelector("a").href = src;
  viewer.showModal();
}

function zoom({ target: picture, offsetX, offsetY }) {
  const [across, down] = [offsetX / picture.width, offsetY / picture.height], pane = byId("pane");
  picture.classList.toggle("zoomed");
  pane.scrollTo(across * picture.width - pane.clientWidth / 2, down * picture.height - pane.clientHeight / 2);
}

// A link to a message on Discord leads to that message here.
async function jump(link) {
  const [guild, , id] = link.pathname.split("/").slice(2);
  await look(guild === "@me");
  byId(`m${id}`)?.scrollIntoView({ block: "end" });
}

messages.onclick = (event) => {
  const control = event.target.closest("button, a, .picture"), message = event.target.closest(".message");
  if (control?.matches(".menu")) openMenu(control, message);
  else if (control?.matches("[data-id]")) press(control, message);
  else if (control?.matches(".picture")) view(control);
  else if (control?.matches(".command")) fill(`${control.textContent} `);
  else if (control?.matches(".dismiss")) wish({ kind: "dismiss", message: message.id });
  else if (control?.href?.startsWith("https://discord.com/channels/")) {
    event.preventDefault();
    jump(control);
  }
};
messages.onkeydown = ({ key, target }) => { if (key === "Enter" && target.matches(".picture")) target.click(); };
sheet.onclick = ({ target }) => { if (target === sheet) sheet.close(); };
viewer.onclick = (event) => {
  if (event.target.matches("img")) zoom(event);
  else if (!event.target.matches("a")) viewer.close();
};
scroller.onscroll = () => byId("newest").hidden = scroller.scrollTop > -200;
byId("newest").onclick = toNewest;
byId("channel").onclick = () => look(false);
byId("direct").onclick = () => look(true);
person.onchange = () => look();

startComposer(wish);
connect({
  show,
  opened() {
    document.body.classList.remove("closed");
    look();
  },
  closed(forLackOfKey) {
    document.body.classList.add("closed");
    problem.textContent = forLackOfKey ? problem.dataset.noKey : problem.dataset.closed;
  },
});
