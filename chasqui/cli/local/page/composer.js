// The message box. As in Discord, Enter takes the suggestion that is lit, and otherwise sends.
const [form, input, offer, title, list, problem] =
  ["composer", "line", "offer", "offer-title", "suggestions", "problem"].map((id) => document.getElementById(id));
let wish, suggestions = [], lit = -1, picked = {}, asked = Promise.resolve(), edits = 0;

function light(index) {
  lit = index;
  [...list.children].forEach((row, at) => row.ariaSelected = at === lit);
  list.children[lit]?.scrollIntoView({ block: "nearest" });
}

function show(answer) {
  suggestions = answer?.suggestions ?? [];
  title.textContent = answer?.title ?? "";
  offer.hidden = !title.textContent;
  list.replaceChildren(...suggestions.map((suggestion) => {
    const row = Object.assign(document.createElement("div"), { role: "option", onclick: () => pick(suggestion) });
    row.append(suggestion.label, Object.assign(document.createElement("small"), { textContent: suggestion.detail }));
    return row;
  }));
  light(answer?.enter_picks && suggestions.length ? 0 : -1);
}

function suggest() {
  const edit = ++edits;
  problem.textContent = "";
  asked = wish({ kind: "offer", line: input.value, picked }).then((answer) => edit === edits && show(answer));
}

function pick({ label, line, value }) {
  if (value !== null) picked[label] = value;
  fill(line);
}

export function fill(line) {
  input.value = line;
  input.focus();
  suggest();
}

function hide() {
  edits++;
  show(null);
}

async function send() {
  const [line, values] = [input.value.trim(), picked];
  [input.value, picked] = ["", {}];
  hide();
  const answer = await wish({ kind: "send", line, picked: values });
  if ((!answer || answer.problem) && !input.value) [input.value, picked] = [line, values];
}

export function startComposer(asking) {
  wish = asking;
  input.oninput = suggest;
  input.onblur = hide;
  // A tap on a suggestion or on Send leaves the keyboard where it is.
  form.onmousedown = (event) => { if (event.target !== input) event.preventDefault(); };
  form.onsubmit = (event) => { event.preventDefault(); send(); };
  input.onkeydown = async (event) => {
    const step = { ArrowDown: 1, ArrowUp: suggestions.length - (lit < 0 ? 0 : 1) }[event.key];
    if (event.key === "Escape") hide();
    else if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      await asked;
      if (lit >= 0) pick(suggestions[lit]);
      else send();
    } else if (suggestions.length && (step !== undefined || event.key === "Tab")) {
      event.preventDefault();
      if (event.key === "Tab") pick(suggestions[Math.max(lit, 0)]);
      else light((lit + step) % suggestions.length);
    }
  };
}
